import type { EntryFault } from "../../base/faults.ts";
import { excerpt } from "../../base/text.ts";
import type { Skipped } from "../../words/entries.ts";
import type { Doubt } from "../report/doubts.ts";
import type { Separator } from "./separator.ts";

export interface Row {
  /** From 1. In JSON and KVTML, an entry's position. */
  line: number;
  cells: string[];
  /** The line, if it had no quoted cell, for putting a clue that holds the separator together again. */
  text?: string;
  /** It had a bullet or a number in front. */
  isMarked?: boolean;
  /** It had a rule below it, or is a table's marked first row. */
  standsOut?: boolean;
}

/** Columns beyond these are looked at only where every cell is a word. */
export const MOST_COLUMNS = 100;

/** A blank for the pupil to fill in. */
export const FORM_FIELD = /^(?:name|date|class|nom|nombre|fecha|datum|klasse|classe)\W{0,3}(?:___|$)/i;

export type Format = "text" | "markdown" | "json" | "kvtml" | "workbook" | "document";

export type CleanUp = "list_marks" | "html";

/** Where every format ends: rows of cells, none of them empty, and whatever the file says about itself. */
export interface Table {
  format: Format;
  rows: Row[];
  separator?: Separator;
  /** Column names that the format itself gives, so that no row needs to be taken for them. */
  names?: string[];
  title?: string;
  /** By column. */
  languages?: (string | undefined)[];
  clueLanguage?: string;
  /** Of a workbook: the names of all its sheets, and of the one that was read. */
  sheets?: { names: string[]; read?: string };
  /** Columns, from 0, that hold a program's own bookkeeping. */
  ignoredColumns: number[];
  /** Set for a list that was exported from here, which must read back just as it was. */
  isExact?: boolean;
  cleanUps: CleanUp[];
  skipped: Skipped[];
  doubts: Doubt[];
}

export function tableOf(format: Format, rows: Row[], more: Partial<Table> = {}): Table {
  return { format, rows, ignoredColumns: [], cleanUps: [], skipped: [], doubts: [], ...more };
}

/** For judging a row, which is done many times over. A whole list may be on one line. */
export function clipped(row: Row): Row {
  return row.cells.length > MOST_COLUMNS ? { ...row, cells: row.cells.slice(0, MOST_COLUMNS) } : row;
}

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function isFilled({ cells }: Row): boolean {
  return cells.some((cell) => cell.trim());
}

/** A row as a person would quote it. */
export function textOf(row: Row): string {
  const cells = filledCells(row);
  return cells.length > 1 && row.text ? row.text.trim() : cells.join(", ");
}

export function skippedRow(row: Row, fault: EntryFault): Skipped {
  return { line: row.line, text: excerpt(textOf(row)), fault };
}
