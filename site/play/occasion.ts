import type { ComponentChildren } from "preact";
import type { OwnPath, OwnWords } from "../state/plan.ts";

/** What a game needs that its address does not tell. The code that works these out is not part of the first game. */
export interface Occasion {
  /** Of a daily word. */
  date?: string;
  ownWordsAt?(path: OwnPath): OwnWords | undefined;
  /** Goes under the game's title. */
  note?: ComponentChildren;
}
