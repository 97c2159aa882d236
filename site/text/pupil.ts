import type { Problem } from "../api.ts";
import { explain as explainInPlay } from "./explain.ts";
import { partOf } from "./language.ts";
import { sentenceFor } from "./problems.ts";

export const text = partOf("pupil");

export function explain(problem: Problem): string {
  return sentenceFor(problem, text.problems) ?? explainInPlay(problem);
}
