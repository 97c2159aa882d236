import { ENTRY_FAULTS } from "../contract/faults.ts";
import type { Report as ReportReply } from "../contract/replies.ts";
import type { Skipped } from "../words/entries.ts";
import { countOf } from "../words/text.ts";
import type { Layout } from "./layout.ts";
import type { CleanUp } from "./split.ts";

/** How the words were laid out. */
export interface Form {
  layout: Layout | { kind: "json" };
  separator?: string;
  /** The row that was taken for column names. */
  header?: string;
  unusedColumns?: number;
  cleanUps: CleanUp[];
}

/** How a file was understood, as data. */
export interface Report extends Form {
  /** Null for a workbook. */
  encoding: string | null;
  duplicates: number;
  skipped: Skipped[];
}

const CLEAN_UPS: Record<CleanUp, string> = { list_marks: "numbers and bullets dropped", html: "HTML dropped" };

/** The report in English, as the API and the command give it. */
export function inWords(report: Report): ReportReply {
  const { encoding, header, cleanUps, duplicates, skipped } = report;
  const source = encoding ? `${encoding} text` : "a workbook's first sheet";
  const notes = [...(header ? [`"${header}" taken as the header`] : []), ...cleanUps.map((name) => CLEAN_UPS[name])];
  return {
    readAs: `Read as ${source}: ${[layoutInWords(report), ...notes].join("; ")}.`,
    duplicates,
    skipped: skipped.map(({ line, text, fault }) => ({ line, text, reason: ENTRY_FAULTS[fault] })),
  };
}

function layoutInWords({ layout, separator, unusedColumns }: Form): string {
  const by = separator ? ` separated by ${separator}` : "";
  switch (layout.kind) {
    case "json":
      return "JSON";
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
      const rest = unusedColumns ? `, leaving out ${countOf(unusedColumns, "other column")}` : "";
      return `columns${by}, with words in column ${layout.word + 1} and ${clues}${rest}`;
    }
  }
}
