import type { Candidate, Skipped } from "../words/entries.ts";
import { countOf, excerpt } from "../words/text.ts";
import { filledCells, type Row } from "./cells.ts";
import { languageNamedBy } from "./column-names.ts";
import { textColumns, wordsAfterLabel } from "./grid.ts";
import { findSections } from "./header.ts";
import { chooseLayout, type Layout, SAMPLE_ROWS } from "./layout.ts";
import type { ReadOptions } from "./options.ts";
import { type Table, wordsIn } from "./split.ts";

/** What a file was found to hold, and how, in words for the report. */
export interface Found {
  candidates: Candidate[];
  skipped: Skipped[];
  form: string;
  title?: string;
  language?: string;
}

/** Rows of cells to words and clues. `plainSplit` is how to take a file with no columns, unless the options say. */
export function pickWords(table: Table, options: ReadOptions, plainSplit?: "spaces"): Found {
  const isAllWords = options.split === "spaces" || (plainSplit && !options.split && !table.separator);
  const isVerbatim = isAllWords || options.split === "lines";
  const sections = findSections(table.rows, options.header ?? (isVerbatim ? false : undefined));
  const layout: Layout = isAllWords ? { kind: "spaces" } : chooseLayout(table, sections, options);

  const header = layout.kind === "categories" ? sections.body[0] : sections.header;
  const body = layout.kind === "categories" ? sections.body.slice(1) : sections.body;
  const headerNote = header ? [`"${excerpt(filledCells(header).join(", "))}" taken as the header`] : [];
  return {
    candidates: candidatesIn(body, layout, table, header),
    skipped: sections.titles.map((row) => {
      return { line: row.line, text: excerpt(filledCells(row).join(" ")), reason: "it is a title or a heading" };
    }),
    form: [describe(layout, table, body), ...headerNote, ...table.notes].join("; "),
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

function describe(layout: Layout, table: Table, rows: Row[]): string {
  const { separator } = table;
  const by = separator?.name ? ` separated by ${separator.name}` : "";
  switch (layout.kind) {
    case "lines":
      return "one entry a line";
    case "spaces":
      return "words separated by spaces";
    case "cells":
      return by ? `words${by}` : "a word in each cell";
    case "labelled":
      return "words separated by commas, after a label that is left out";
    case "categories":
      return `columns${by}, one for each category`;
    case "columns": {
      const clues = layout.clue === undefined ? "no clues" : `clues in column ${layout.clue + 1}`;
      const sample = rows.slice(0, SAMPLE_ROWS);
      const isWhole = layout.clue !== undefined && isLastColumn(layout.clue, table, sample);
      const unused = textColumns(sample).filter(
        (column) => column !== layout.word && column !== layout.clue && !(isWhole && column > Number(layout.clue)),
      );
      const rest = unused.length > 0 ? `, leaving out ${countOf(unused.length, "other column")}` : "";
      return `columns${by}, with words in column ${layout.word + 1} and ${clues}${rest}`;
    }
  }
}
