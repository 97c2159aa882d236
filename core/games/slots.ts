import { graphemes } from "../base/text.ts";
import { keysInSlot } from "../languages/alphabet.ts";
import { guessesIn, keysTried } from "./moves.ts";
import type { Game } from "./state.ts";

export interface Board {
  /** For each slot, the keys that uncover it; none for a space, a digit or a mark. */
  slotKeys: string[][];
  isHidden: boolean[];
  tried: string[];
}

export function boardOf({ word, alphabet, moves }: Pick<Game, "word" | "alphabet" | "moves">): Board {
  const slotKeys = graphemes(word).map((slot) => keysInSlot(slot, alphabet));
  // By the log's own verdicts, so that a game's past stands even if the tables of keys change.
  const found = guessesIn(moves, "hit", "letter-hint");
  const isHidden = slotKeys.map((keys) => keys.length > 0 && !keys.some((key) => found.includes(key)));
  return { slotKeys, isHidden, tried: keysTried(moves) };
}

export function occurrencesOf(key: string, { slotKeys }: Board): number {
  return slotKeys.filter((keys) => keys.includes(key)).length;
}

/** The key of the first hidden slot, unless it would complete the word. */
export function hintOn({ slotKeys, isHidden }: Board): string | undefined {
  const hidden = slotKeys.filter((_, at) => isHidden[at]);
  const key = hidden[0]?.[0];
  return key && hidden.some((keys) => !keys.includes(key)) ? key : undefined;
}
