import type { JSX } from "preact";
import type { Occasion } from "../play/occasion.ts";
import { ownWordsAt } from "./own-words.ts";

/** Has the ordinary game drawn for the words that this browser keeps. */
export function OwnWords({ draw }: { draw(occasion: Occasion): JSX.Element }): JSX.Element {
  return draw({ ownWordsAt });
}
