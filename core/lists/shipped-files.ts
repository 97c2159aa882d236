import { type Lexicon, wordsIn } from "../languages/find-language.ts";
import type { Candidate } from "../words/entries.ts";
import { FIRST_WORDS } from "./ids.ts";
import actions from "./shipped/english/actions.txt";
import animals from "./shipped/english/animals.txt";
import arts from "./shipped/english/arts.txt";
import body from "./shipped/english/body.txt";
import clothes from "./shipped/english/clothes.txt";
import describing from "./shipped/english/describing.txt";
import food from "./shipped/english/food.txt";
import home from "./shipped/english/home.txt";
import jobs from "./shipped/english/jobs.txt";
import nature from "./shipped/english/nature.txt";
import places from "./shipped/english/places.txt";
import school from "./shipped/english/school.txt";
import science from "./shipped/english/science.txt";
import sports from "./shipped/english/sports.txt";
import stories from "./shipped/english/stories.txt";
import travel from "./shipped/english/travel.txt";
import firstAr from "./shipped/first-words/ar.txt";
import firstDe from "./shipped/first-words/de.txt";
import firstEn from "./shipped/first-words/en.txt";
import firstEs from "./shipped/first-words/es.txt";
import firstFr from "./shipped/first-words/fr.txt";
import firstIt from "./shipped/first-words/it.txt";
import firstPt from "./shipped/first-words/pt.txt";
import firstTr from "./shipped/first-words/tr.txt";
import firstUk from "./shipped/first-words/uk.txt";
import french from "./shipped/french.txt";
import german from "./shipped/german.txt";
import spanish from "./shipped/spanish.txt";

interface Source {
  title: string;
  language: string;
  /** Lines of `word: clue`. */
  files: string[];
}

const THEMES: [id: string, title: string, file: string][] = [
  ["animals", "Animals", animals],
  ["food", "Food", food],
  ["nature", "Nature", nature],
  ["science", "Science", science],
  ["places", "Places", places],
  ["travel", "Travel", travel],
  ["home", "Home", home],
  ["school", "School", school],
  ["jobs", "Jobs", jobs],
  ["sports", "Sports and games", sports],
  ["arts", "Music and art", arts],
  ["stories", "Stories", stories],
  ["body", "Body and health", body],
  ["clothes", "Clothes", clothes],
  ["actions", "Actions", actions],
  ["describing", "Describing words", describing],
];

const FIRST_WORDS_LISTS: [language: string, title: string, file: string][] = [
  ["en", "First words", firstEn],
  ["es", "Primeras palabras", firstEs],
  ["fr", "Premiers mots", firstFr],
  ["de", "Erste Wörter", firstDe],
  ["it", "Prime parole", firstIt],
  ["pt", "Primeiras palavras", firstPt],
  ["tr", "İlk kelimeler", firstTr],
  ["uk", "Перші слова", firstUk],
  ["ar", "كلماتي الأولى", firstAr],
];

export const SOURCES = new Map<string, Source>([
  ["english", { title: "English", language: "en", files: THEMES.map(([, , file]) => file) }],
  ["spanish", { title: "Español", language: "es", files: [spanish] }],
  ["french", { title: "Français", language: "fr", files: [french] }],
  ["german", { title: "Deutsch", language: "de", files: [german] }],
  ...FIRST_WORDS_LISTS.map(([language, title, file]): [string, Source] => [
    language === "en" ? FIRST_WORDS : `${FIRST_WORDS}-${language}`,
    { title, language, files: [file] },
  ]),
  ...THEMES.map(([id, title, file]): [string, Source] => [id, { title, language: "en", files: [file] }]),
]);

export function entriesOf({ files }: Source): Candidate[] {
  const lines = files.flatMap((file) => file.split("\n")).filter((line) => line.trim());
  return lines.map((text, index) => {
    const [word = "", ...clue] = text.split(": ");
    return { line: index + 1, word, clue: clue.join(": ") };
  });
}

let lexicon: Lexicon | undefined;

/** Every word of the lists and of their clues, which are in the same language. */
export function shippedLexicon(): Lexicon {
  const sources = [...SOURCES.values()];
  const textIn = (tag: string): string =>
    [...new Set(sources.flatMap(({ language, files }) => (language === tag ? files : [])))].join("\n");
  lexicon ??= new Map(FIRST_WORDS_LISTS.map(([tag]) => [tag, new Set(wordsIn(textIn(tag)))]));
  return lexicon;
}
