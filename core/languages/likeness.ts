import type { Language } from "./language.ts";

/** Natural logarithms of how often a language has a letter that is not its own: w in Polish names, or ñ in German. */
const FOREIGN_PLAIN = -8;
const FOREIGN_OTHER = -12;
/** Fitted to counts in English, Czech and Hungarian: the commonest letter is about 100 times the rarest. */
const STEEPNESS = 1.8;

export type LetterCounts = ReadonlyMap<string, number>;

export function countLetters(texts: readonly string[]): LetterCounts {
  const counts = new Map<string, number>();
  // The small form of İ is i and a dot, and only Turkish has it, so it counts as that language's ı.
  const text = texts.join("").replaceAll("İ", "ı").toLowerCase();
  for (const letter of text.match(/\p{L}/gu) ?? []) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return counts;
}

/** The natural logarithm of the chance that a list in this language has these letters. Only differences mean much. */
export function likeness(counts: LetterCounts, language: Language): number {
  const chances = chancesIn(language);
  let sum = 0;
  for (const [letter, count] of counts) {
    sum += count * (chances.get(letter) ?? (letter <= "z" ? FOREIGN_PLAIN : FOREIGN_OTHER));
  }
  return sum;
}

const known = new Map<Language, Map<string, number>>();

function chancesIn(language: Language): Map<string, number> {
  let chances = known.get(language);
  if (!chances) {
    const letters = [...(language.letters ?? language.keys)];
    const weights = letters.map((_, rank) => (language.letters ? (letters.length + 1 - rank) ** STEEPNESS : 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    chances = new Map(letters.map((letter, rank) => [letter, Math.log((weights[rank] ?? 0) / total)]));
    known.set(language, chances);
  }
  return chances;
}
