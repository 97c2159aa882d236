import type { Problem } from "../api.ts";
import { pupil as text } from "./en.ts";
import { explain as explainInPlay } from "./explain.ts";
import { sentenceFor } from "./problems.ts";

export { text };

export function explain(problem: Problem): string {
  return sentenceFor(problem, text.problems) ?? explainInPlay(problem);
}
