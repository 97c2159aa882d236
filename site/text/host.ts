import type { Problem } from "../api.ts";
import { host as text } from "./en.ts";
import { sentenceFor } from "./problems.ts";
import { explain as explainToPupil } from "./pupil.ts";

export { text };

export function explain(problem: Problem): string {
  return sentenceFor(problem, text.problems) ?? explainToPupil(problem);
}
