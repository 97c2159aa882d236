import type { Manner } from "../contract/fields.ts";
import { newGame } from "../games/play.ts";
import type { GameState, Setup } from "../games/state.ts";
import { type Alphabet, spell } from "../languages/alphabet.ts";
import type { DealtEntry, Entry } from "../words/entries.ts";

/** Some words with all that it takes to play them, apart from any list. It is stored data. */
export interface Material {
  alphabet: Alphabet;
  /** What the words are typed with, beyond the alphabet. */
  signs: string;
  clueLanguage?: string;
  manner?: Manner;
  words: DealtEntry[];
}

/** The same seed gives the same game. It names no list, so that its word cannot be looked up. */
export function gameIn(material: Material, entry: DealtEntry, setup: Omit<Setup, "alphabet">): GameState {
  const { alphabet, clueLanguage, manner, signs, words } = material;
  return newGame(entry, { alphabet, clueLanguage, manner, company: { signs, wordsOfLength: () => words }, ...setup });
}

/** A result belongs to a word, whatever its capitals or its clue. */
export function idIn({ alphabet }: Material, { word }: Entry): string {
  return spell(word, alphabet);
}
