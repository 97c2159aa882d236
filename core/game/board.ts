import { keysOf } from "../languages/alphabet.ts";
import type { Game } from "./game.ts";
import { keysTried } from "./moves.ts";

export interface Board {
  /** For each slot, the key that uncovers it; null for a space, a digit or a mark. */
  slotKeys: (string | null)[];
  tried: string[];
  /** The distinct keys still to be found, in the word's order. */
  hiddenKeys: string[];
}

export function boardOf({ word, alphabet, moves }: Game): Board {
  const slotKeys = keysOf(word, alphabet);
  const tried = keysTried(moves);
  const hiddenKeys = slotKeys.filter((key, at): key is string => {
    const isFirstOfItsKind = slotKeys.indexOf(key) === at;
    return key !== null && isFirstOfItsKind && !tried.includes(key);
  });
  return { slotKeys, tried, hiddenKeys };
}
