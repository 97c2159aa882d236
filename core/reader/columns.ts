import type { Candidate, Skipped } from "../words/entries.ts";
import { excerpt } from "../words/text.ts";
import { filledCells, type Row } from "./cells.ts";
import { languageNamedBy } from "./column-names.ts";
import { textColumns, wordsAfterLabel } from "./grid.ts";
import { findSections } from "./header.ts";
import { chooseLayout, type Layout, SAMPLE_ROWS } from "./layout.ts";
import type { ReadOptions } from "./options.ts";
import type { Form } from "./report.ts";
import { type Table, wordsIn } from "./split.ts";

/** What a file was found to hold, before its entries are checked. */
export interface FileContents {
  candidates: Candidate[];
  skipped: Skipped[];
  form: Form;
  title?: string;
  language?: string;
}

/** Rows of cells to words and clues. `plainSplit` is how to take a file with no columns, unless the options say. */
export function pickWords(table: Table, options: ReadOptions, plainSplit?: "spaces"): FileContents {
  const isAllWords = options.split === "spaces" || (plainSplit && !options.split && !table.separator);
  const isVerbatim = isAllWords || options.split === "lines";
  const sections = findSections(table.rows, options.header ?? (isVerbatim ? false : undefined));
  const layout: Layout = isAllWords ? { kind: "spaces" } : chooseLayout(table, sections, options);

  const header = layout.kind === "categories" ? sections.body[0] : sections.header;
  const body = layout.kind === "categories" ? sections.body.slice(1) : sections.body;
  return {
    candidates: candidatesIn(body, layout, table, header),
    skipped: sections.titles.map((row) => {
      return { line: row.line, text: excerpt(filledCells(row).join(" ")), fault: "heading" };
    }),
    form: {
      layout,
      separator: table.separator?.name,
      header: header && excerpt(filledCells(header).join(", ")),
      unusedColumns: countUnusedColumns(layout, table, body),
      cleanUps: table.cleanUps,
    },
    language: layout.kind === "columns" ? languageNamedBy(header?.cells[layout.word] ?? "") : undefined,
  };
}

function candidatesIn(rows: Row[], layout: Layout, table: Table, header?: Row): Candidate[] {
  if (layout.kind !== "columns") {
    const wordsOf = (row: Row): string[] => {
      if (layout.kind === "spaces") return row.cells.flatMap(wordsIn);
      return layout.kind === "labelled" ? wordsAfterLabel(row) : filledCells(row);
    };
    return rows.flatMap((row) => wordsOf(row).map((word) => ({ line: row.line, word, clue: "" })));
  }
  const { word, clue } = layout;
  const overflows = clue !== undefined && isLastColumn(clue, table, header ? [header] : rows);
  return rows.map((row) => {
    const text = clue === undefined ? "" : overflows ? textFrom(clue, row, table) : row.cells[clue];
    return { line: row.line, word: row.cells[word] ?? "", clue: text ?? "" };
  });
}

/** A cell and the filled ones after it, with what stood between them. */
function textFrom(column: number, { cells, text }: Row, { separator }: Table): string | undefined {
  if (!text || !separator || cells.length <= column + 1) return cells[column];
  const gaps = text.match(new RegExp(separator.pattern, "g")) ?? [];
  const rest = cells.slice(column + 1, cells.findLastIndex((cell) => cell.trim()) + 1);
  return cells[column] + rest.map((cell, at) => `${gaps[column + at] ?? ""}${cell}`).join("");
}

/** If it is, any further cells are the rest of a clue with the separator in it: `cat,small, furry pet`. */
function isLastColumn(column: number, { separator }: Table, rows: Row[]): boolean {
  if (separator?.delimiter === "\t") return false;
  const continuesAsProse = ({ cells }: Row): boolean =>
    !/^ /.test(cells[column] ?? "") && /^ /.test(cells[column + 1] ?? "");
  const ends = (row: Row): boolean => row.cells.length === column + 1 || continuesAsProse(row);
  return !separator?.delimiter || rows.filter(ends).length * 3 >= rows.length;
}

function countUnusedColumns(layout: Layout, table: Table, rows: Row[]): number {
  if (layout.kind !== "columns") return 0;
  const { word, clue } = layout;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const clueRunsOn = clue !== undefined && isLastColumn(clue, table, sample);
  const isUsed = (column: number): boolean => column === word || column === clue || (clueRunsOn && column > clue);
  return textColumns(sample).filter((column) => !isUsed(column)).length;
}
