import type { JSX } from "preact";
import { planWithOwnWords } from "../state/other-plans.ts";
import type { Plan } from "../state/plan.ts";
import { ownWordsAt } from "./own-words.ts";

/** Has the ordinary game drawn for the words that this browser keeps. */
export function OwnWords({ address, draw }: { address: URL; draw(plan: Plan): JSX.Element }): JSX.Element {
  return draw(planWithOwnWords(address, ownWordsAt));
}
