import { Refusal } from "../../refusal.ts";
import { hasLetter } from "../alphabet.ts";
import { countOf } from "../text.ts";
import type { Row } from "./cells.ts";
import { kindOf } from "./column-names.ts";
import { filledCells, type Sections } from "./header.ts";
import type { ReadOptions } from "./options.ts";
import { isRunningWords, type Table, wordsIn } from "./split.ts";

/** Where in a table the words are. Columns count from 0. */
export type Layout =
  { kind: "lines" | "spaces" | "cells" | "categories" } | { kind: "columns"; word: number; clue?: number };

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 100;

export function chooseLayout(table: Table, { header, body }: Sections, options: ReadOptions): Layout {
  if (options.split) return { kind: options.split };
  const sample = body.slice(0, SAMPLE_ROWS);
  const isStated = options.column !== undefined || options.clueColumn !== undefined;
  if (!isStated) {
    if (!table.separator) return { kind: !header && isRunningWords(sample) ? "spaces" : "lines" };
    const isNamed = header?.cells.some((name) => (kindOf(name) ?? "other") !== "other");
    const grid = isNamed ? undefined : gridOfWords(table, header ? [header, ...sample] : sample);
    if (grid) return { kind: header || options.header === false ? "cells" : grid };
  }
  return chooseColumns(table, header, sample, options);
}

/** Recognises tables in which every cell is a word: a run of them, or a column for each category. */
function gridOfWords(table: Table, rows: Row[]): "cells" | "categories" | undefined {
  const [first = [], ...others] = rows.map(filledCells);
  const { name = "", delimiter } = table.separator ?? {};
  const runsOn = /commas|semicolons/.test(name);
  if (!delimiter && !runsOn) return undefined;
  if (table.ignoredColumns.length > 0) return undefined;

  if (others.length === 0) {
    const [word = [], next = []] = first.map(wordsIn);
    const isWordAndClue = first.length === 2 && (!runsOn || next.length > word.length);
    return isWordAndClue ? undefined : "cells";
  }
  if (rows.every((row) => filledCells(row).length < 2)) return undefined;

  const columns = textColumns(rows).map((column) => rows.map(({ cells }) => cells[column]?.trim()).filter(Boolean));
  const isOfWords = (cells: (string | undefined)[]): boolean =>
    cells.filter((cell) => !cell?.includes(" ")).length * 2 >= cells.length &&
    new Set(cells).size >= cells.length * 0.7;
  const full = columns.filter((cells) => cells.length > 1);
  if (full.length < 3 && first.length < 5) return undefined;
  if (full.filter(isOfWords).length < full.length * 0.75) return undefined;

  const isRagged = others.some((cells) => cells.length > first.length);
  const isProse = runsOn && rows[0]?.cells[1]?.startsWith(" ");
  const isWrapped = others.length < 2 || (first.length > 7 && others.length < first.length);
  return isRagged || isProse || isWrapped ? "cells" : "categories";
}

function textColumns(rows: Row[]): number[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => row.cells[column]?.trim() ?? "").filter(Boolean);
    const text = cells.filter((cell) => hasLetter(cell) && !/^[a-z]{0,4}[-_]?\d+$/i.test(cell));
    return text.length > 0 && text.length * 2 >= cells.length;
  });
}

/** The stated columns, else the named ones, else the first column of text and the next. */
function chooseColumns(table: Table, header: Row | undefined, rows: Row[], options: ReadOptions): Layout {
  const width = Math.max(0, header?.cells.length ?? 0, ...rows.map(({ cells }) => cells.length));
  const beyond = [options.column, options.clueColumn].find((column = 0) => column > width);
  if (beyond && width > 0) {
    throw new Refusal("invalid_request", `There is no column ${beyond}: the file has ${countOf(width, "column")}.`);
  }

  const kinds = header?.cells.map(kindOf) ?? [];
  const named = (kind: string): number[] => kinds.flatMap((found, column) => (found === kind ? column : []));
  const unnamed = textColumns(rows).filter((column) => !table.ignoredColumns.includes(column) && !kinds[column]);
  const plain = [...unnamed, ...named("language")].sort((a, b) => a - b);

  const statedClue = options.clueColumn ? options.clueColumn - 1 : undefined;
  const wordChoices = [...named("word"), ...named("language"), ...plain, ...named("clue")];
  const word = options.column ? options.column - 1 : (wordChoices.find((column) => column !== statedClue) ?? 0);
  if (options.clueColumn !== undefined) return { kind: "columns", word, clue: statedClue };

  // A clue need not have letters: `seven,7`.
  const next = !header && width === word + 2 && !table.ignoredColumns.includes(word + 1) ? [word + 1] : [];
  const after = plain.filter((column) => column > word);
  const clueChoices = [...named("clue"), ...named("word"), ...named("language"), ...after, ...next];
  if (options.column) clueChoices.push(...plain);
  return { kind: "columns", word, clue: clueChoices.find((column) => column !== word) };
}
