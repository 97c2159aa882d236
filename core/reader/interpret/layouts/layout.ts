import type { Row, Table } from "../../tabulate/table.ts";
import type { Column } from "../column.ts";

export const LAYOUT_NAMES = [
  "lines",
  "spaces",
  "cells",
  "categories",
  "labelled",
  "columns",
  "pairs",
  "cards",
] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** What a layout is judged on: the top of a table, without its titles. */
export interface Sample {
  table: Table;
  /** From a header or from the format. */
  names?: string[];
  rows: Row[];
  columns: Column[];
  /** Whether these are all the rows. */
  isWhole: boolean;
  /** The highest column that the options name, from 1. */
  widthAsked: number;
}

/** One way to read a table. */
export interface Proposal {
  /** One of the scores below, or 0. */
  score: number;
  /** For the report, in English. */
  reason: string;
  /** Rearranges the rows so that each is one entry. */
  arrange(rows: Row[]): Row[];
  /** The names of the columns after that. */
  names?: string[];
  /** It takes the first row for headings, although that was not found to be a header. */
  takesHeader?: boolean;
}

/** Every layout proposes, also where it does not fit, since a person may ask for it. */
export type Layout = (sample: Sample) => Proposal;

export type Judgement = Pick<Proposal, "score" | "reason">;

/* The scores. A runner-up within one point of the best is a doubt. */
export const CERTAIN = 6;
export const CLEAR = 4;
export const LIKELY = 3;
/** A file with nothing special about it: a word a line, or a table. */
export const USUAL = 2;
export const POSSIBLE = 1;

export const UNFIT: Judgement = { score: 0, reason: "as asked" };

export function because(reason: string, score: number): Judgement {
  return { score, reason };
}

export function textColumns({ columns }: Sample): Column[] {
  return columns.filter(({ kind }) => kind === "text");
}

/** An arrangement that makes a row of each word. */
export function eachOf(wordsOf: (row: Row) => string[]): Proposal["arrange"] {
  return (rows) => rows.flatMap((row) => wordsOf(row).map((word) => ({ line: row.line, cells: [word] })));
}
