import { sampleOf, shareOf } from "../base/sample.ts";
import { detectLanguage } from "./detect-language.ts";
import { LANGUAGES, languageOf, primaryLanguage } from "./languages.ts";
import { LATIN } from "./latin-script.ts";
import { countLetters } from "./likeness.ts";

/** Some everyday words of each language, in small letters. */
export type Lexicon = ReadonlyMap<string, ReadonlySet<string>>;

export interface Finding {
  /** The best guess, and then others that would fit. */
  likely: [string, ...string[]];
  /** Whether the first is safe to take without asking. */
  isClear: boolean;
}

export interface Evidence {
  lexicon?: Lexicon;
  /** Languages that something else points to, such as a heading or the browser. */
  hints?: string[];
  /** That of the list which these words replace. It stays unless they are clearly in another. */
  earlier?: string;
}

const SAMPLE_SIZE = 200;
const LONGEST_TEXT = 80;

/** The share of a list that a lexicon must know. No language is as like English as Catalan is like Spanish. */
const KNOWN_SHARE = { english: 0.25, other: 0.5 };
const LEAST_KNOWN = 3;

/** A dozen words seldom tell their language. It is clear only if they are known words, or only one has their letters. */
export function findLanguage(
  texts: readonly string[],
  { lexicon = new Map(), hints = [], earlier }: Evidence = {},
): Finding {
  const sample = sampleOf(texts, SAMPLE_SIZE)
    .map((text) => text.slice(0, LONGEST_TEXT).normalize())
    .filter((text) => /\p{L}/u.test(text));
  const guess = detectLanguage(sample, hints);
  const fitting = languagesWriting(sample, guess);

  const words = sampleOf(sample.flatMap(wordsIn), SAMPLE_SIZE);
  const [best, second] = Array.from(lexicon, ([tag, known]) => ({
    tag,
    count: words.filter((word) => known.has(word)).length,
  }))
    .filter(({ tag, count }) => count > 0 && fitting.includes(tag))
    .sort((a, b) => b.count - a.count);
  const leader = best && best.count >= 2 * (second?.count ?? 0) ? best : undefined;
  const needed = words.length * (leader?.tag === "en" ? KNOWN_SHARE.english : KNOWN_SHARE.other);
  const least = Math.min(leader?.tag === "en" && !second ? words.length / 2 : words.length, LEAST_KNOWN);
  const isKnown = leader !== undefined && leader.count >= Math.max(needed, least);
  const found = isKnown || (leader && leader.count >= Math.max(2, needed / 2)) ? leader.tag : guess;
  const isClear = isKnown || (fitting.length === 1 && fitting[0] === found);

  const before = earlier && primaryLanguage(earlier);
  // Nothing can be told of a language that has no table here.
  const stays = before && (before === found || !languageOf(before) || (!isClear && fitting.includes(before)));
  const others = [
    found,
    guess,
    best?.tag ?? [],
    hints.map(primaryLanguage).filter((tag) => fitting.includes(tag)),
    fitting,
  ].flat();
  return {
    likely: stays
      ? [earlier, ...new Set(others.filter((tag) => tag !== before))]
      : [found, ...new Set(others.filter((tag) => tag !== found))],
    isClear: isClear && (!stays || before === found),
  };
}

export function wordsIn(text: string): string[] {
  return (
    text
      .replaceAll("İ", "i")
      .toLowerCase()
      .match(/[\p{L}\p{M}]+/gu) ?? []
  );
}

/** The languages in the guess's script that have the letters of nearly all these texts. One in five may be borrowed. */
function languagesWriting(texts: string[], guess: string): string[] {
  const script = languageOf(guess)?.script;
  if (guess === "ja" || guess === "zh") return guess === "ja" ? ["ja"] : ["zh", "ja"];
  const kin = [...LANGUAGES].filter(
    ([tag, other]) => `${other.script}` === `${script}` && tag !== "no" && tag !== "nn",
  );
  const lettersOf = texts.map((text) => [...countLetters([text]).keys()].filter((letter) => letter > "z"));
  return kin.flatMap(([tag, { letters }]) => {
    const share = letters ? shareOf(lettersOf, (used) => used.every((letter) => letters.includes(letter))) : 1;
    return share >= (script === LATIN ? 0.8 : 0.95) ? tag : [];
  });
}
