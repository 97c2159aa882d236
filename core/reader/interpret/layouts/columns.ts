import { shareOf } from "../../../base/sample.ts";
import { meaningOf } from "../../column-names.ts";
import { filledCells, isFilled, type Row } from "../../tabulate/table.ts";
import { cellAt } from "../column.ts";
import { explains } from "../shape.ts";
import {
  because,
  CERTAIN,
  CLEAR,
  type Judgement,
  type Layout,
  LIKELY,
  type Sample,
  textColumns,
  UNFIT,
  USUAL,
} from "./layout.ts";

/* Layouts that have a word and its clue in one row. */

/** One language among other headings may be just a category: `Math,English,Science`. */
export function namesItsColumns(names: string[] = []): boolean {
  const meanings = names.map(meaningOf);
  const kinds = meanings.map((meaning) => meaning?.kind);
  const languages = kinds.filter((kind) => kind === "language").length;
  // And an everyday name among unknown ones: `Country,Fruit,Colour`.
  const areAllKnown = meanings.every(Boolean);
  const namesUse = meanings.some(
    (meaning) =>
      (meaning?.kind === "word" || meaning?.kind === "clue") &&
      (areAllKnown || !meaning.isEveryday || names.length < 3),
  );
  return namesUse || kinds[0] === "language" || languages > 1;
}

export const columns: Layout = (sample) => {
  const width = trueWidth(sample);
  function arrange(rows: Row[]): Row[] {
    if (isLinedUpWithTabs(sample)) return rows.map((row) => ({ ...row, cells: filledCells(row) }));
    return width ? rows.map((row) => rejoined(row, width, sample)) : rows;
  }
  return { ...judgeColumns(sample, width), arrange, names: sample.names };
};

function judgeColumns(sample: Sample, width: number | undefined): Judgement {
  if (sample.columns.length < 2 && !sample.table.names) return UNFIT;
  if (namesItsColumns(sample.names)) return because("its columns are named", CLEAR);
  // A column that is mostly empty holds remarks.
  const text = textColumns(sample).filter(({ filled }) => filled >= 0.5);
  return text.length <= 2 || width === 2
    ? because("its lines are divided once", CLEAR)
    : because("it is a table", USUAL);
}

/** People press Tab until the clues stand below each other, more often after a short word. */
function isLinedUpWithTabs({ table, rows, names, columns }: Sample): boolean {
  if (table.separator?.id !== "tab" || names || table.ignoredColumns.length > 0) return false;
  // One row in five may have a remark after its clue.
  const isWide = columns.filter(({ cells }) => cells.length > 0).length > 2;
  return isWide && shareOf(rows, (row) => filledCells(row).length <= 2) >= 0.8;
}

/** How many columns there are, if some rows have more only because a clue holds the separator: `cat,small, furry`. */
function trueWidth({ table: { separator }, rows, names, widthAsked }: Sample): number | undefined {
  if (!separator || separator.id === "tab") return undefined;
  if (names) return names.length;
  // After the first colon or dash comes the clue, whatever it holds.
  if (!separator.delimiter && !separator.joinsWords && widthAsked <= 2) return 2;
  // `opening, 공석, 결원`: a word and as many meanings as it has.
  const isTyped = rows.every(({ cells }) => cells.length === 1 || cells[1]?.startsWith(" "));
  const hasPairs = rows.some(({ cells }) => cells.length === 2);
  if (isTyped && hasPairs && widthAsked <= 2) return 2;
  // The separator has no space after it, and a comma in prose has.
  const widths = rows.map(({ cells }) => {
    const prose = cells[1]?.startsWith(" ") ? -1 : cells.findIndex((cell, at) => at > 1 && cell.startsWith(" "));
    return separator.delimiter && prose > 0 ? prose : cells.length;
  });
  const divided = widths.filter((width) => width > 1);
  const narrowest = Math.min(...divided);
  // If under a third are so short, they only lack their last cells.
  return shareOf(divided, (width) => width === narrowest) >= 1 / 3 ? narrowest : undefined;
}

function rejoined(row: Row, width: number, { table: { separator } }: Sample): Row {
  const { cells, text } = row;
  if (cells.length <= width || !separator) return row;
  const gaps = text?.trim().match(new RegExp(separator.pattern, `g${separator.pattern.flags}`)) ?? [];
  const gapBefore = (column: number): string => gaps[column - 1] ?? separator.delimiter ?? " ";
  const rest = cells.slice(width, cells.findLastIndex((cell) => cell.trim()) + 1);
  const clue = cells[width - 1] + rest.map((cell, at) => gapBefore(width + at) + cell).join("");
  return { ...row, cells: [...cells.slice(0, width - 1), clue] };
}

/** Two or three lists side by side, to fill a page: word, clue, word, clue. */
export const pairs: Layout = (sample) => {
  // A column whose name comes only once stands between the lists, as a lesson's number does.
  const nameAt = (at: number): string => sample.names?.[at]?.trim().toLowerCase() ?? "";
  const all = textColumns(sample).map(({ at }) => at);
  const repeated = all.filter((at) => nameAt(at) && all.some((other) => other !== at && nameAt(other) === nameAt(at)));
  const text = repeated.length > 2 ? repeated : all;
  const starts = text.filter((_, place) => place % 2 === 0);
  const pairsIn = (row: Row): Row[] =>
    starts.map((at, pair) => ({ line: row.line, cells: [cellAt(row, at), cellAt(row, text[2 * pair + 1])] }));
  return {
    ...judgePairs(sample, text),
    arrange: (rows) => rows.flatMap(pairsIn).filter(isFilled),
    names: sample.names && text.slice(0, 2).map((at) => sample.names?.[at] ?? ""),
  };
};

function judgePairs({ rows, names }: Sample, text: number[]): Judgement {
  if (text.length < 4 || text.length % 2 === 1) return UNFIT;
  if (names) {
    const headings = text.map((at) => names[at]?.trim().toLowerCase());
    const repeats = (role: number): boolean =>
      headings.every((name, at) => at % 2 !== role || (name && name === headings[role]));
    if (headings[0] === headings[1] || !(repeats(0) || repeats(1))) return UNFIT;
    // `English, Dutch, German, Dutch` is two lists, of which she may want one.
    return because("its column names repeat", repeats(0) && repeats(1) ? CERTAIN : LIKELY);
  }
  // Some clues are as short as their words.
  const mostlyExplains = (word: number, clue: number): boolean =>
    shareOf(rows, (row) => explains(cellAt(row, text[word]), cellAt(row, text[clue]))) >= 0.7;
  const takeTurns = mostlyExplains(0, 1) && mostlyExplains(2, 3) && !mostlyExplains(0, 2);
  return takeTurns ? because("words and clues take turns along its rows", LIKELY) : UNFIT;
}
