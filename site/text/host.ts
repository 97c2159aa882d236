import type { Problem } from "../platform/api.ts";
import { sentenceFor } from "./catalogue.ts";
import { text as createText } from "./create.ts";
import { explain as explainToPupil } from "./pupil.ts";
import { partOf } from "./text.ts";

export const text = partOf("host");

export function explain(problem: Problem): string {
  return sentenceFor(problem, { ...createText.problems, ...text.problems }) ?? explainToPupil(problem);
}
