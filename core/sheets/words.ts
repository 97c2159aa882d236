import { hashText } from "../base/chance.ts";
import { cardAt } from "../games/deck.ts";
import { lettersIn, scrambled } from "../games/scramble/rules.ts";
import { type Alphabet, spell } from "../languages/alphabet.ts";
import type { Entry } from "../words/entries.ts";
import { formsOf } from "../words/forms.ts";

// The words of a sheet, and what its puzzles share.

export const SHEET_NAMES = ["study", "test", "scramble", "wordsearch", "crossword"] as const;
export type SheetName = (typeof SHEET_NAMES)[number];

/** A puzzle must fit one page. The other sheets go on to the next. */
export const MOST_WORDS: Record<SheetName, number> = {
  study: 100,
  test: 100,
  scramble: 100,
  wordsearch: 24,
  crossword: 20,
};

/** Where a word lies. Columns count in the direction of reading, so a sheet in Arabic only draws them from the right. */
export interface Placement {
  /** Its place among the words. */
  word: number;
  row: number;
  column: number;
  down: number;
  across: number;
}

export interface Puzzle {
  /** A grapheme in each cell. A crossword's empty ones are "". */
  grid: string[][];
  placements: Placement[];
  /** The places of the words that are not in it. */
  unplaced: number[];
}

/** A phrase loses its spaces, and `colour/color` its second side. */
export function cellsOf({ word }: Entry, alphabet: Alphabet): string[] {
  return lettersIn(spell(formsOf(word)[0] ?? word, alphabet));
}

/** How many of its cells each word of a phrase has. */
export function lengthsOf({ word }: Entry, alphabet: Alphabet): number[] {
  const parts = (formsOf(word)[0] ?? word).split(" ");
  return parts.map((part) => lettersIn(spell(part, alphabet)).length).filter(Boolean);
}

/** The same seed draws the same words, and they keep their order. */
export function drawWords(entries: Entry[], size: number, seed: number): Entry[] {
  if (entries.length <= size) return entries;
  const places = Array.from({ length: size }, (_, place) => cardAt(place, entries.length, seed));
  return places.sort((a, b) => a - b).map((place) => entries[place] as Entry);
}

export function placesOf(
  { row, column, down, across }: Omit<Placement, "word">,
  length: number,
): [row: number, column: number][] {
  return Array.from({ length }, (_, at) => [row + at * down, column + at * across]);
}

/** An entry's letters in another order, which spells none of the others. */
export function scrambledLetters(entry: Entry, others: Entry[], alphabet: Alphabet, seed: number): string[] {
  const letters = cellsOf(entry, alphabet);
  const words = others.map((other) => cellsOf(other, alphabet).join(""));
  return scrambled(letters, hashText(entry.word, seed), alphabet.language, words).map(
    (place) => letters[place] as string,
  );
}
