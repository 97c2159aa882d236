import { Refusal } from "../../../../core/base/refusal.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import { type Contents, contentsOf } from "../../../../core/reader/read.ts";
import { tableOf } from "../../../../core/reader/tabulate/table.ts";
import type { Entry } from "../../../../core/words/entries.ts";
import type { Problem } from "../../../platform/api.ts";

/* The reader as the editor calls it, with a refusal as a value to show. */

export function savedContents(words: Entry[], options: ReadOptions): Contents {
  const rows = words.map(({ word, clue }, at) => ({ line: at + 1, cells: [word, clue ?? ""] }));
  return contentsOf(tableOf("json", rows, { names: ["word", "clue"], isExact: true }), options);
}

export function attempt<Result>(action: () => Result): Result | Problem {
  try {
    return action();
  } catch (error) {
    return problemIn(error);
  }
}

export function problemIn(error: unknown): Problem {
  return error instanceof Refusal ? error.params : { reason: "reader_failed" };
}

export function isFileGone(result?: Contents | Problem): boolean {
  return result !== undefined && "reason" in result && result.reason === "file_gone";
}
