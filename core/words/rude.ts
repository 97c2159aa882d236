import ar from "naughty-words/ar.json" with { type: "json" };
import cs from "naughty-words/cs.json" with { type: "json" };
import da from "naughty-words/da.json" with { type: "json" };
import de from "naughty-words/de.json" with { type: "json" };
import en from "naughty-words/en.json" with { type: "json" };
import es from "naughty-words/es.json" with { type: "json" };
import fa from "naughty-words/fa.json" with { type: "json" };
import fi from "naughty-words/fi.json" with { type: "json" };
import fr from "naughty-words/fr.json" with { type: "json" };
import hi from "naughty-words/hi.json" with { type: "json" };
import hu from "naughty-words/hu.json" with { type: "json" };
import it from "naughty-words/it.json" with { type: "json" };
import ja from "naughty-words/ja.json" with { type: "json" };
import ko from "naughty-words/ko.json" with { type: "json" };
import nl from "naughty-words/nl.json" with { type: "json" };
import no from "naughty-words/no.json" with { type: "json" };
import pl from "naughty-words/pl.json" with { type: "json" };
import pt from "naughty-words/pt.json" with { type: "json" };
import ru from "naughty-words/ru.json" with { type: "json" };
import sv from "naughty-words/sv.json" with { type: "json" };
import th from "naughty-words/th.json" with { type: "json" };
import tr from "naughty-words/tr.json" with { type: "json" };
import zh from "naughty-words/zh.json" with { type: "json" };
import { primaryLanguage } from "../languages/languages.ts";
import { hasLetter } from "../languages/letters.ts";

/** The List of Dirty, Naughty, Obscene and Otherwise Bad Words, by Shutterstock and its contributors, CC BY 4.0. */
const BLOCKLISTS: Record<string, string[]> = {
  ...{ ar, cs, da, de, en, es, fa, fi, fr, hi, hu, it },
  ...{ ja, ko, nl, no, pl, pt, ru, sv, th, tr, zh, nb: no },
};

/** The digits and signs that stand in for letters. */
const DISGUISES: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t", "@": "a", $: "s" };

/** These are in no real name that we know of, so they count inside a word too. */
const ALWAYS_RUDE =
  /fuck|cunt|nigg[ae]|bitch|whore|slut|penis|vagina|faggot|hitler|a(?:ss|rse)hole|(?:shit|dick)(?:head|face)|bigdick/;

const wordsByLanguage = new Map<string, Set<string>>();

/**
 * Whether a name is, or has in it, a word from the blocklists of these languages. Only whole words count, since real
 * names have rude ones inside them. Some real names are on the lists too, so this must never keep a pupil out.
 */
export function looksRude(name: string, languages: readonly string[]): boolean {
  const undisguised = name.replace(/[\d@$]/g, (sign) => DISGUISES[sign] ?? sign);
  const words = [name, undisguised].flatMap((text) => [text, ...text.split(/[^\p{L}\p{M}]+|(?=\p{Lu}\p{Ll})/u)]);
  if (ALWAYS_RUDE.test(lettersOf(undisguised))) return true;
  return languages.some((language) => words.some((word) => rudeWordsIn(language).has(lettersOf(word))));
}

/** Where a rude word, in English or in this language, can be read in a run of letters: from one's place to another's. */
export function rudeRunsIn(letters: string[], language: string): [first: number, last: number][] {
  const plain = letters.map((letter) => (hasLetter(letter) ? lettersOf(letter) : " "));
  const places = plain.flatMap((letter, place) => new Array<number>(letter.length).fill(place));
  const text = plain.join("");
  const runs: [number, number][] = [];
  for (const word of [...rudeWordsIn("en"), ...rudeWordsIn(language)]) {
    // Two letters of an alphabet come up everywhere.
    if (word.length < 3 && !/^[\p{sc=Han}\p{sc=Hangul}]{2}/u.test(word)) continue;
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1))
      runs.push([places[at] ?? 0, places[at + word.length - 1] ?? 0]);
  }
  return runs;
}

function rudeWordsIn(language: string): Set<string> {
  const base = primaryLanguage(language);
  const words = wordsByLanguage.get(base) ?? new Set(BLOCKLISTS[base]?.map(lettersOf));
  wordsByLanguage.set(base, words);
  return words;
}

/** A name of emoji alone is compared as it is. */
function lettersOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "") || text;
}
