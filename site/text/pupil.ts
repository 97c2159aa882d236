import type { Problem } from "../platform/api.ts";
import { sentenceFor } from "./catalogue.ts";
import { explain as explainInPlay } from "./explain.ts";
import { partOf } from "./text.ts";

export const text = partOf("pupil");

export function explain(problem: Problem): string {
  return sentenceFor(problem, text.problems) ?? explainInPlay(problem);
}
