import Papa from "papaparse";
import { isNoise, type Line } from "./lines.ts";
import type { Separator } from "./separator.ts";

export interface Row {
  line: number;
  cells: string[];
  /** The line, if it had no quoted cell, for putting a clue that holds the separator together again. */
  text?: string;
}

/** A stray quote must not swallow the rest of the file, so a quoted cell spans this many lines at most. */
const MOST_LINES_IN_A_CELL = 12;

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

export function splitCells(lines: readonly Line[], separator?: Separator): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { number: line, text } = lines[at] as Line;
    if (isNoise(text)) continue;
    const quoted = text.includes('"') ? quotedRecord(lines, at, separator) : undefined;
    if (quoted) {
      rows.push({ line, cells: quoted.cells });
      at += quoted.extraLines;
    } else if (separator) {
      const cells = text.split(separator.delimiter ?? separator.pattern);
      rows.push({ line, cells: text.includes("'") ? cells.map(dropSingleQuotes) : cells, text });
    } else rows.push({ line, cells: [text] });
  }
  return rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
}

/** The CSV record that starts at this line, or undefined when its quotes are only text. */
function quotedRecord(
  lines: readonly Line[],
  at: number,
  separator?: Separator,
): { cells: string[]; extraLines: number } | undefined {
  const delimiter = separator ? separator.delimiter : "\t";
  let record = lines[at]?.text.replace(/^ +/, "") ?? "";
  if (!delimiter || !`${delimiter}${record}`.replaceAll(`${delimiter} `, delimiter).includes(`${delimiter}"`)) return;

  let extraLines = 0;
  for (let isOpen = hasOddQuotes(record); isOpen; ) {
    const next = lines[at + ++extraLines];
    if (!next || !separator || extraLines === MOST_LINES_IN_A_CELL) return;
    record += `\n${next.text}`;
    isOpen = !hasOddQuotes(next.text);
  }
  // People type a space before an opening quote, which CSV does not allow.
  const strict = record.trimEnd().replace(/"[^"]*"| (?=")/g, (part, place: number, all: string) => {
    return part === " " && all[place - 1] === delimiter ? "" : part;
  });
  const { data, errors } = Papa.parse<string[]>(strict, { delimiter, newline: "\n" });
  return data.length === 1 && data[0] && errors.length === 0 ? { cells: data[0], extraLines } : undefined;
}

function dropSingleQuotes(cell: string): string {
  return cell.replace(/^( *)'([^']+)'$/, "$1$2");
}

function hasOddQuotes(text: string): boolean {
  return text.split('"').length % 2 === 0;
}
