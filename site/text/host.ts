import type { Problem } from "../api.ts";
import { text as createText } from "./create.ts";
import { partOf } from "./language.ts";
import { sentenceFor } from "./problems.ts";
import { explain as explainToPupil } from "./pupil.ts";

export const text = partOf("host");

export function explain(problem: Problem): string {
  const { no_staff_key, wrong_staff_key } = createText.problems;
  return sentenceFor(problem, { ...text.problems, no_staff_key, wrong_staff_key }) ?? explainToPupil(problem);
}
