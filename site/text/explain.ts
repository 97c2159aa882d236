import type { Problem } from "../platform/api.ts";
import { text as dialogText } from "./dialogs.ts";
import { text as playText } from "./play.ts";
import { sentenceFor } from "./problems.ts";

/** Any problem that playing can meet. */
export function explain(problem: Problem): string {
  return sentenceFor(problem, { ...playText.problems, ...dialogText.problems }) ?? dialogText.unknownProblem;
}
