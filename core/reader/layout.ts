import { Refusal } from "../contract/refusal.ts";
import type { Row } from "./cells.ts";
import { kindOf } from "./column-names.ts";
import { cellsOf, gridOfWords, isLabelledRun, shareDistinct, textColumns } from "./grid.ts";
import type { Sections } from "./header.ts";
import type { ReadOptions } from "./options.ts";
import { isRunningWords, type Table } from "./split.ts";

/** Where in a table the words are. Columns count from 0. */
export type Layout =
  { kind: "lines" | "spaces" | "cells" | "categories" | "labelled" } | { kind: "columns"; word: number; clue?: number };

export const SAMPLE_ROWS = 200;

export function chooseLayout(table: Table, { header, body }: Sections, options: ReadOptions): Layout {
  if (options.split) return { kind: options.split };
  const sample = body.slice(0, SAMPLE_ROWS);
  if (options.column === undefined && options.clueColumn === undefined) {
    if (!table.separator) return { kind: !header && isRunningWords(sample) ? "spaces" : "lines" };
    const areLabelled = !table.separator.delimiter && sample.filter(isLabelledRun).length * 2 > sample.length;
    if (areLabelled) return { kind: "labelled" };
    const grid = namesColumns(header) ? undefined : gridOfWords(table, header ? [header, ...sample] : sample);
    if (grid) return { kind: header || options.header === false ? "cells" : grid };
  }
  return chooseColumns(table, header, sample, options);
}

/** One language among other headings may be just a category: `Math,English,Science`. */
function namesColumns(header?: Row): boolean {
  const kinds = header?.cells.map(kindOf) ?? [];
  const languages = kinds.filter((kind) => kind === "language").length;
  return kinds.includes("word") || kinds.includes("clue") || kinds[0] === "language" || languages > 1;
}

/** The stated columns, else the named ones, else the first column of text and the next. */
function chooseColumns(table: Table, header: Row | undefined, rows: Row[], options: ReadOptions): Layout {
  const width = Math.max(0, header?.cells.length ?? 0, ...rows.map(({ cells }) => cells.length));
  const beyond = [options.column, options.clueColumn].find((column = 0) => column > width);
  if (beyond && width > 0) throw new Refusal({ reason: "no_such_column", column: beyond, columns: width });

  const kinds = header?.cells.map(kindOf) ?? [];
  const named = (kind: string): number[] => kinds.flatMap((found, column) => (found === kind ? column : []));
  const unnamed = textColumns(rows).filter((column) => !table.ignoredColumns.includes(column) && !kinds[column]);
  // A column that keeps repeating itself holds categories or articles, not the words.
  const varied = unnamed.filter((column) => rows.length < 4 || shareDistinct(cellsOf(rows, column)) > 0.5);

  const statedClue = options.clueColumn ? options.clueColumn - 1 : undefined;
  const wordChoices = [...named("word"), ...named("language"), ...varied, ...unnamed, ...named("clue")];
  const word = options.column ? options.column - 1 : (wordChoices.find((column) => column !== statedClue) ?? 0);
  if (options.clueColumn !== undefined) return { kind: "columns", word, clue: statedClue };

  // A clue need not have letters: `seven,7`.
  const next = !header && width === word + 2 && !table.ignoredColumns.includes(word + 1) ? [word + 1] : [];
  const after = unnamed.filter((column) => column > word);
  const clueChoices = [...named("clue"), ...named("language"), ...after, ...next, ...named("word"), ...unnamed];
  return { kind: "columns", word, clue: clueChoices.find((column) => column !== word) };
}
