/**
 * All that is known of one language. These are tables and not `Intl.Collator`, which is slow and may sort
 * differently after an upgrade, while a token must stay winnable for a year.
 */
export interface Language {
  /** Matches a letter of its script. */
  script: RegExp;
  keys: string;
  /** Letters played on another key, beyond those that only add a mark to one. */
  folds?: Readonly<Record<string, string>>;
  /** For a mark or a part of a letter, the further keys that can be seen in it. */
  parts?: Readonly<Record<string, string>>;
  /** The rows of its usual keyboard, between spaces. Without one, the keys are shown in their order. */
  layout?: string;
  /** Set where a key uncovers a whole syllable, so that words with the same keys are still different words. */
  hasSyllables?: true;
  /**
   * Its small letters, commonest first, to tell it from others of its script. They were counted in the keywords of
   * Unicode CLDR's emoji annotations, which are everyday words as in a word list.
   */
  letters?: string;
  /** How much likelier than a small language a list is to be in this one, as a natural logarithm. An estimate. */
  lead?: number;
  /** What people call a column of words, and one of clues. Model-written. */
  headings?: { word: string; clue: string };
}

export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Folds each of the first letters to the one in the same place among the second. */
export function folding(letters: string, keys: string): Record<string, string> {
  return Object.fromEntries([...letters].map((letter, at) => [letter, keys.charAt(at)]));
}
