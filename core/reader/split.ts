import { LIMITS } from "../contract/limits.ts";
import { cardsIn } from "./cards.ts";
import { type Row, splitCells } from "./cells.ts";
import { isNoise, splitLines } from "./lines.ts";
import { dropListMarks } from "./marks.ts";
import { dropMarkup, hasMarkup } from "./markup.ts";
import type { ReadOptions } from "./options.ts";
import { findSeparator, literalSeparator, type Separator } from "./separator.ts";

export type CleanUp = "list_marks" | "html";

export interface Table {
  rows: Row[];
  separator?: Separator;
  /** Columns, from 0, that hold no words. */
  ignoredColumns: number[];
  /** Anything done on the way that the report should mention. */
  cleanUps: CleanUp[];
}

/** Text to rows of cells. */
export function split(text: string, options: ReadOptions): Table {
  const { lines: allLines, directives } = splitLines(text);
  const hasColumns = options.split !== "lines" && options.split !== "spaces";
  const [first, second] = allLines.filter(({ text }) => !isNoise(text));
  const lines = (hasColumns && first && !second && !directives.separator && cardsIn(first)) || allLines;
  const cleanUps: CleanUp[] = dropListMarks(lines) ? ["list_marks"] : [];
  if (directives.columnNames) lines.unshift({ number: 0, text: directives.columnNames });

  let separator: Separator | undefined;
  if (hasColumns) {
    const filled = lines.map(({ text }) => text).filter((text) => !isNoise(text));
    separator = directives.separator ? literalSeparator(directives.separator) : findSeparator(filled);
  }
  const rows = splitCells(lines, separator);

  if (directives.html ?? (separator && hasMarkup(rows))) {
    for (const row of rows) row.cells = row.cells.map(dropMarkup);
    cleanUps.push("html");
  }
  return { rows, separator, ignoredColumns: directives.ignoredColumns, cleanUps };
}

export function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Whether these lines are runs of words, as opposed to one phrase each. */
export function isRunningWords(rows: readonly Row[]): boolean {
  const all = rows.map(({ cells }) => cells.join(" ").trim());
  // A heading or a short last line does not count against the long ones.
  const lines = all.filter((line) => /\s/.test(line));
  const words = lines.flatMap(wordsIn);
  if (all.length === 1) return words.length > 1;
  if (words.length < Math.max(1, lines.length) * 4 || words.length < all.length * 3) return false;
  const tooLong = lines.filter((line) => line.length > LIMITS.wordGraphemes).length;
  // Sayings are long too, but they are held together by little words.
  const littleWords = words.filter((word) => /^(?:\S\S?|the|and|der|die|das|les|que)$/i.test(word)).length;
  return tooLong * 2 >= lines.length || (words.length >= lines.length * 5 && littleWords * 20 < words.length);
}
