import { LANGUAGES } from "../languages/languages.ts";
import { languageNamed, plainName } from "../languages/names.ts";

export type ColumnKind = "word" | "clue" | "language" | "other";

/** What a column's or a JSON field's name says. */
export interface Meaning {
  kind: ColumnKind;
  /** It is as likely to be a word of the list, like `front`, or only part of it is known, like `initial word`. */
  isEveryday: boolean;
  /** The language that it names. */
  language?: string;
  /** The language that it is written in, if that is plain. */
  writtenIn?: string;
}

const LONGEST_NAME = 40;
const MOST_WORDS = 3;

/** Beside the headings in each language's record. All are model-written. */
const EVERYDAY: Record<Exclude<ColumnKind, "language">, string> = {
  word: `answer answers solution front entry phrase expression idiom name title text item verb noun infinitive infinitif infinitiv infinitivo
    reponse respuesta resposta antwort ответ cevap nome nombre kanji hanzi simplified source target
    country element animal singular pais pays`,
  clue: "question prompt back trans sens pregunta pergunta frage вопрос soru synonym synonyms opposite antonym capital symbol",
  other: `no n num number count type class level lesson unit week day note notes example sentence image picture audio
    sound length gender plural reading topic theme group set rank score date`,
};
const BOOKKEEPING = `id nr index idx url pos tag tags category difficulty frequency freq emoji ipa phonetic phonetics
  pronunciation transcription transliteration romanization pinyin romaji kana kategorie categorie categoria категория`;

const KNOWN = new Map<string, Meaning>();
function learn(names: string, meaning: Meaning): void {
  for (const name of plainName(names).split(/\s+/)) {
    // A name that several languages share is in none of them for sure.
    const writtenIn = KNOWN.has(name) ? undefined : meaning.writtenIn;
    KNOWN.set(name, { ...meaning, writtenIn });
  }
}
for (const kind of ["word", "clue", "other"] as const) learn(EVERYDAY[kind], { kind, isEveryday: true });
learn(BOOKKEEPING, { kind: "other", isEveryday: false });
for (const [writtenIn, { headings }] of LANGUAGES) {
  if (headings)
    for (const kind of ["word", "clue"] as const) learn(headings[kind], { kind, isEveryday: false, writtenIn });
}

/** JSON asks for the same few names once for each entry. */
const remembered = new Map<string, Meaning | undefined>();
const MOST_REMEMBERED = 1000;

export function meaningOf(name: string): Meaning | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (!remembered.has(name)) remembered.set(name, workOut(name));
  return remembered.get(name);
}

function workOut(name: string): Meaning | undefined {
  const plain = plainName(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace("#", " id ")).trim();
  const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const words = wordsIn(plain.replace(/\([^()]*\)/g, "")).filter((word) => !["of", "or", "in"].includes(word));
  if (words.length > MOST_WORDS) return undefined;

  const language = [plain, ...wordsIn(plain)].map(languageNamed).find(Boolean);
  const parts = words.map(meaningOfWord);
  // `word id` is an id, `word meaning` a meaning, and `English word` a word.
  const deciding = (["other", "clue", "word", "language"] as const)
    .flatMap((kind) => parts.filter((part) => part?.kind === kind))
    .find((part) => words.length === 1 || part !== KNOWN.get("text"));
  if (!deciding) return languageNamed(plain) ? { kind: "language", isEveryday: false, language } : undefined;
  const isEveryday = deciding.isEveryday || !parts.every(Boolean);
  return { ...deciding, isEveryday, language: language ?? parts.find((part) => part?.language)?.language };
}

function meaningOfWord(word: string): Meaning | undefined {
  const language = languageNamed(word);
  if (KNOWN.has(word)) return KNOWN.get(word);
  if (language) return { kind: "language", isEveryday: false, language };
  return LANGUAGES.has(word) ? { kind: "language", isEveryday: true, language: word } : undefined;
}

/** A sentence with the word in it, or the word in another script, is better than no clue. */
export function isLesserClue(name = ""): boolean {
  return /sentence|example|romaji|kana|pinyin|romanization|transliteration/i.test(name);
}

/** Which of these names is likeliest to be of this kind: the first, but a plain one before an everyday one. */
export function bestNamed(
  names: readonly string[],
  kind: ColumnKind,
  isUsable: (at: number) => boolean = () => true,
): number | undefined {
  const places = names.flatMap((name, at) => (meaningOf(name)?.kind === kind && isUsable(at) ? at : []));
  return places.find((at) => !meaningOf(names[at] ?? "")?.isEveryday) ?? places[0];
}
