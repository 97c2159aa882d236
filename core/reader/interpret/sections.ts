import { shareOf } from "../../base/sample.ts";
import { excerpt } from "../../base/text.ts";
import type { ReadOptions } from "../options.ts";
import type { Doubt } from "../report/doubts.ts";
import { clipped, filledCells, type Row, type Table, textOf } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import { isDoubtful, LIKELY, SURE } from "./evidence.ts";
import { headerPoints, namesWordAndClue } from "./header.ts";
import { initialsIn, isHeading } from "./headings.ts";
import { wordCount } from "./shape.ts";
import { titleAmong, titlePoints } from "./title.ts";

export interface Sections {
  /** The row that names the list. It is among the headings too. */
  title?: Row;
  hasTitleRow?: boolean;
  /** Rows that are neither words nor the column names. */
  headings: Row[];
  header?: Row;
  body: Row[];
  doubts: Doubt[];
}

/** A sheet may begin with a title, a class, a date and advice, but hardly with more. */
const MOST_ROWS_ABOVE_A_HEADER = 10;
const ROWS_COMPARED = 20;

/** Tells titles and column names from the words. */
export function findSections(table: Table, options: ReadOptions): Sections {
  const { rows } = table;
  if (table.names) return { headings: [], body: rows, doubts: [] };
  const top = rows.slice(0, MOST_ROWS_ABOVE_A_HEADER + ROWS_COMPARED).map(clipped);
  const below = (at: number): Row[] => top.slice(at + 1, at + 1 + ROWS_COMPARED);
  const asHeader = (at: number): number => (top[at] ? headerPoints(top[at], below(at), table) : 0);
  const asTitle = (at: number): number => (top[at] ? titlePoints(top[at], below(at)) : 0);
  const doubts: Doubt[] = [];
  const ask = (code: "title" | "header", row: Row, isLeftOut: boolean, answer: ReadOptions): void => {
    doubts.push({ code, example: excerpt(textOf(row)), isLeftOut, options: answer });
  };

  // `start` is the first row after the titles.
  let start = Number(options.titleRow ?? 0);
  const firstAsHeader = asHeader(0);
  const mayHaveTitles = options.header !== false && options.titleRow !== false && firstAsHeader < LIKELY;
  const lateHeader = mayHaveTitles ? findLateHeader(top, asHeader) : undefined;
  if (lateHeader !== undefined) start = lateHeader;
  else if (mayHaveTitles && !options.titleRow && rows[0]) {
    const points = asTitle(0);
    if (isDoubtful(points) && !options.header) ask("title", rows[0], points >= LIKELY, { titleRow: points < LIKELY });
    if (points >= (options.header ? SURE : LIKELY)) start = 1;
  }

  const first = rows[start];
  const points = options.header !== undefined ? 0 : start === 0 ? firstAsHeader : asHeader(start);
  const header = (options.header ?? points >= LIKELY) ? first : undefined;
  if (first && isDoubtful(points) && (start > 0 || doubts.length === 0)) {
    ask("header", first, Boolean(header), { header: !header, ...(start > 0 && { titleRow: true }) });
  }

  const rest = rows.slice(header ? start + 1 : start);
  const { headings, body } =
    options.header === false ? { headings: [], body: rest } : sift(rest, header, table, options);
  const firstLine = body[0]?.line ?? 0;
  const above = [...rows.slice(0, start), ...headings.filter(({ line }) => line < firstLine)];
  const title = options.titleRow
    ? rows[0]
    : titleAmong(
        above,
        headings.filter(({ line }) => line > firstLine),
      );
  return { title, hasTitleRow: start > 0, headings: [...rows.slice(0, start), ...headings], header, body, doubts };
}

/** Takes out the headings between the words, and the header where it is repeated. */
function sift(
  rows: Row[],
  header: Row | undefined,
  table: Table,
  { titleRow }: ReadOptions,
): Pick<Sections, "headings" | "body"> {
  const sifted: Pick<Sections, "headings" | "body"> = { headings: [], body: [] };
  // Up to a quarter of a list's lines may be headings and remarks.
  const mostly = (holds: (row: Row) => unknown): boolean => shareOf(rows.slice(0, ROWS_COMPARED), holds) >= 0.75;
  const habits = {
    areMarked: mostly(({ isMarked }) => isMarked),
    areShort: mostly((row) => wordCount(cellAt(row, 0)) <= 2),
  };
  const initials = initialsIn(rows);
  const isHeader = (row: Row): boolean =>
    header !== undefined &&
    ((table.format === "markdown" && row.standsOut) ||
      (header.cells.length > 1 && header.cells.every((name, at) => name === row.cells[at])));
  for (const [at, row] of rows.entries()) {
    const isWanted = titleRow === false && row === table.rows[0];
    const isLeftOut = !isWanted && (isHeader(row) || initials.has(row) || isHeading(row, rows[at + 1], habits));
    (isLeftOut ? sifted.headings : sifted.body).push(row);
  }
  return sifted;
}

/** A sure header with rows above it. Those must be single cells, unless it plainly names words and clues. */
function findLateHeader(rows: Row[], asHeader: (at: number) => number): number | undefined {
  const top = rows.slice(0, MOST_ROWS_ABOVE_A_HEADER).map(filledCells);
  const at = top.findIndex((names, at) => {
    const isBelowTitles = top.slice(0, at).every(({ length }) => length === 1);
    return at > 0 && names.length > 1 && (isBelowTitles || namesWordAndClue(names)) && asHeader(at) >= SURE;
  });
  return at > 0 ? at : undefined;
}
