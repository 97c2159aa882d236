import type { JSX } from "preact";
import { ownWordsAt } from "../session/own-words.ts";
import type { Plan } from "../session/plan.ts";
import { planWithOwnWords } from "../session/plan.ts";

/** Has the ordinary game drawn for the words that this browser keeps. */
export function OwnWords({ address, draw }: { address: URL; draw(plan: Plan): JSX.Element }): JSX.Element {
  return draw(planWithOwnWords(address, ownWordsAt));
}
