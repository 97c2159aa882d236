import { shareOf } from "../../words/sample.ts";
import { meaningOf } from "../column-names.ts";
import { filledCells, isFilled, type Row } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import { firstOf, type Layout, type Sample } from "./layout.ts";
import { explains } from "./shape.ts";

/* The layouts that have a word and its clue in one row. */

/** One language among other headings may be just a category: `Math,English,Science`. */
export function namesItsColumns(names: string[] = []): boolean {
  const kinds = names.map((name) => meaningOf(name)?.kind);
  const languages = kinds.filter((kind) => kind === "language").length;
  return kinds.includes("word") || kinds.includes("clue") || kinds[0] === "language" || languages > 1;
}

export const columns: Layout = (sample) => {
  const text = sample.columns.filter(({ kind, filled }) => kind === "text" && filled >= 0.5);
  const width = trueWidth(sample);
  return {
    ...firstOf(
      [0.75, "its columns are named", repeatsItsNames(sample)],
      [
        0.95,
        "its columns are named",
        namesItsColumns(sample.names) && (sample.columns.length > 1 || sample.table.names),
      ],
      [0, "as asked", sample.columns.length < 2],
      [0.8, "it has a word and a clue on each line", text.length <= 2 || width === 2],
      [0.6, "it is a table", true],
    ),
    arrange(rows) {
      if (isLinedUpWithTabs(sample)) return rows.map((row) => ({ ...row, cells: filledCells(row) }));
      return width ? rows.map((row) => rejoined(row, width, sample)) : rows;
    },
    names: sample.names,
  };
};

/** People press Tab until the clues stand below each other, more often after a short word. */
function isLinedUpWithTabs({ table, rows, names, columns }: Sample): boolean {
  const hasOneClue = (row: Row): boolean => filledCells(row).length <= 2;
  const filled = columns.filter(({ cells }) => cells.length > 0);
  return (
    table.separator?.id === "tab" &&
    !names &&
    table.ignoredColumns.length === 0 &&
    filled.length > 2 &&
    rows.every(hasOneClue)
  );
}

/** How many columns there are, if some rows have more only because a clue holds the separator: `cat,small, furry`. */
function trueWidth({ table: { separator }, rows, names }: Sample): number | undefined {
  if (!separator || separator.id === "tab") return undefined;
  if (names) return names.length;
  // The separator has no space after it, and a comma in prose has.
  const widths = rows.map(({ cells }) => {
    const prose = cells[1]?.startsWith(" ") ? -1 : cells.findIndex((cell, at) => at > 1 && cell.startsWith(" "));
    return separator.delimiter && prose > 0 ? prose : cells.length;
  });
  const divided = widths.filter((width) => width > 1);
  const narrowest = Math.min(...divided);
  // A few short rows only lack their last cells.
  return shareOf(divided, (width) => width === narrowest) >= 1 / 3 ? narrowest : undefined;
}

function rejoined(row: Row, width: number, { table: { separator } }: Sample): Row {
  const { cells, text } = row;
  if (cells.length <= width || !separator) return row;
  const gaps = text?.trim().match(new RegExp(separator.pattern, `g${separator.pattern.flags}`)) ?? [];
  const rest = cells.slice(width - 1, cells.findLastIndex((cell) => cell.trim()) + 1);
  const clue = rest.map((cell, at) => (at === 0 ? cell : (gaps[width - 2 + at] ?? separator.delimiter ?? " ") + cell));
  return { ...row, cells: [...cells.slice(0, width - 1), clue.join("")] };
}

/** Two or three lists side by side, to fill a page: word, clue, word, clue. */
export const pairs: Layout = (sample) => {
  const { rows, names } = sample;
  const text = textColumns(sample);
  const [word = 0, clue = 1, nextWord = 2, nextClue = 3] = text;
  const isEven = text.length >= 4 && text.length % 2 === 0;
  const mostlyExplains = (first: number, second: number): boolean =>
    shareOf(rows, (row) => explains(cellAt(row, first), cellAt(row, second))) >= 0.7;
  const alternates =
    mostlyExplains(word, clue) && mostlyExplains(nextWord, nextClue) && !mostlyExplains(word, nextWord);

  const pairsIn = (row: Row): Row[] =>
    text.flatMap((at, index) =>
      index % 2 === 0 ? { line: row.line, cells: [cellAt(row, at), cellAt(row, text[index + 1])] } : [],
    );
  return {
    ...firstOf(
      [1, "its column names repeat", repeatsItsNames(sample)],
      [0.7, "words and clues take turns along its rows", isEven && !names && alternates],
    ),
    arrange: (all) => all.flatMap(pairsIn).filter(isFilled),
    names: names && [names[word] ?? "", names[clue] ?? ""],
  };
};

function textColumns({ columns }: Sample): number[] {
  return columns.filter(({ kind }) => kind === "text").map(({ at }) => at);
}

function repeatsItsNames(sample: Sample): boolean {
  const names = textColumns(sample).map((at) => sample.names?.[at]?.trim().toLowerCase());
  return names.length >= 4 && names[0] !== names[1] && names.every((name, at) => name && name === names[at % 2]);
}
