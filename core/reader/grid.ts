import { hasLetter } from "../languages/alphabet.ts";
import { filledCells, type Row } from "./cells.ts";
import type { Table } from "./split.ts";

const MOST_COLUMNS = 100;

export function cellsOf(rows: Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column]?.trim() ?? "").filter(Boolean);
}

export function shareDistinct(cells: string[]): number {
  return new Set(cells).size / cells.length;
}

/** The columns that mostly hold text, as opposed to numbers or ids. */
export function textColumns(rows: Row[]): number[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = cellsOf(rows, column);
    const text = cells.filter((cell) => hasLetter(cell) && !/^[a-z]{0,4}[-_]?\d+$/i.test(cell));
    return text.length > 0 && text.length * 2 >= cells.length;
  });
}

/** Recognises tables in which every cell is a word: a run of them, or a column for each category. */
export function gridOfWords({ separator, ignoredColumns }: Table, rows: Row[]): "cells" | "categories" | undefined {
  if (!(separator?.delimiter || separator?.joinsWords) || ignoredColumns.length > 0) return undefined;
  const [first = [], ...others] = rows.map(filledCells);

  if (others.length === 0) {
    const [word = 0, next = 0] = first.map((cell) => cell.split(" ").length);
    const isWordAndClue = first.length === 2 && (!separator.joinsWords || next > word);
    return isWordAndClue ? undefined : "cells";
  }

  const columns = textColumns(rows)
    .map((column) => cellsOf(rows, column))
    .filter(({ length }) => length > 1);
  const isOfWords = (cells: string[]): boolean =>
    cells.filter((cell) => !cell.includes(" ")).length * 2 >= cells.length && shareDistinct(cells) >= 0.7;
  if (columns.length < 3 && first.length < 5) return undefined;
  if (columns.filter(isOfWords).length < columns.length * 0.75) return undefined;

  const isRagged = others.some((cells) => cells.length > first.length);
  const isProse = separator.joinsWords && rows[0]?.cells[1]?.startsWith(" ");
  const isWrapped = others.length < 2 || (first.length >= 5 && rows.length < first.length);
  return isRagged || isProse || isWrapped ? "cells" : "categories";
}

/** The words after a label, as in `Animals: cat, dog, owl, fox`. */
export function wordsAfterLabel({ cells }: Row): string[] {
  return (cells.at(-1) ?? "")
    .split(",")
    .map((word) => word.trim())
    .filter(Boolean);
}

/** Fewer than four words after a label are more likely a clue. */
export function isLabelledRun(row: Row): boolean {
  const words = row.cells.length === 2 ? wordsAfterLabel(row) : [];
  return words.length >= 4 && words.filter((word) => !word.includes(" ")).length >= words.length * 0.75;
}
