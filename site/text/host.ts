import type { Problem } from "../api.ts";
import { text as createText } from "./create.ts";
import { partOf } from "./language.ts";
import { sentenceFor } from "./problems.ts";
import { explain as explainToPupil } from "./pupil.ts";

export const text = partOf("host");

export function explain(problem: Problem): string {
  return sentenceFor(problem, { ...createText.problems, ...text.problems }) ?? explainToPupil(problem);
}
