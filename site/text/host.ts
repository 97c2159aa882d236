import type { Problem } from "../api.ts";
import { partOf } from "./language.ts";
import { sentenceFor } from "./problems.ts";
import { explain as explainToPupil } from "./pupil.ts";

export const text = partOf("host");

export function explain(problem: Problem): string {
  return sentenceFor(problem, text.problems) ?? explainToPupil(problem);
}
