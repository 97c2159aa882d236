import type { Problem } from "../platform/api.ts";
import { sentenceFor } from "./catalogue.ts";
import { text as dialogText } from "./dialogs.ts";
import { text as playText } from "./play.ts";

/** Any problem that playing can meet. */
export function explain(problem: Problem): string {
  return sentenceFor(problem, { ...playText.problems, ...dialogText.problems }) ?? dialogText.unknownProblem;
}
