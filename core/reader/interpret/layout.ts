import type { Row, Table } from "../tabulate/table.ts";
import type { Column } from "./column.ts";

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
}

/** One way to read a table. */
export interface Proposal {
  /** From 0 to 1: roughly how often a file that looks like this is meant so. */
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

/** The score and the reason of the first case that holds. */
export function firstOf(
  ...cases: [score: number, reason: string, holds: unknown][]
): Pick<Proposal, "score" | "reason"> {
  const [score = 0, reason = "as asked"] = cases.find(([, , holds]) => holds) ?? [];
  return { score, reason };
}
