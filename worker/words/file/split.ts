import { LIMITS } from "../../limits.ts";
import { type Row, splitCells } from "./cells.ts";
import { dropListMarks, isNoise, splitLines } from "./lines.ts";
import { dropMarkup, hasMarkup } from "./markup.ts";
import type { ReadOptions } from "./options.ts";
import { findSeparator, literalSeparator, type Separator } from "./separator.ts";

export interface Table {
  rows: Row[];
  separator?: Separator;
  /** Columns, from 0, that hold no words. */
  ignoredColumns: number[];
  /** Anything done on the way that the report should mention. */
  notes: string[];
}

/** Text to rows of cells. */
export function split(text: string, options: ReadOptions): Table {
  const { lines, directives } = splitLines(text);
  const notes = dropListMarks(lines) ? ["numbers and bullets dropped"] : [];
  if (directives.columnNames) lines.unshift({ number: 0, text: directives.columnNames });

  let separator: Separator | undefined;
  if (options.split !== "lines" && options.split !== "spaces") {
    const filled = lines.map(({ text }) => text).filter((text) => !isNoise(text));
    separator = directives.separator ? literalSeparator(directives.separator) : findSeparator(filled);
  }
  const rows = splitCells(lines, separator);

  if (directives.html ?? (separator && hasMarkup(rows))) {
    for (const row of rows) row.cells = row.cells.map(dropMarkup);
    notes.push("HTML dropped");
  }
  return { rows, separator, ignoredColumns: directives.ignoredColumns, notes };
}

export function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** Whether these lines are runs of words, as opposed to one phrase each. */
export function isRunningWords(rows: readonly Row[]): boolean {
  const lines = rows.slice(0, 200).map(({ cells }) => cells.join(" "));
  const words = lines.flatMap(wordsIn);
  if (lines.length === 1) return words.length > 1;
  if (words.length < lines.length * 4) return false;
  const tooLong = lines.filter((line) => line.length > LIMITS.wordGraphemes).length;
  // Sayings are long too, but they are held together by little words.
  const littleWords = words.filter((word) => /^(?:\S\S?|the|and|der|die|das|les|que)$/i.test(word)).length;
  return tooLong * 2 >= lines.length || (words.length >= lines.length * 5 && littleWords * 20 < words.length);
}
