import Papa from "papaparse";
import type { Line } from "./lines.ts";
import type { Separator } from "./separator.ts";
import { isFilled, type Row } from "./table.ts";

/** A stray quote must not swallow the rest of the file, so a quoted cell spans this many lines at most. */
const MOST_LINES_IN_A_CELL = 12;
/** What people type between a word and its clue, not always the same from line to line. */
const TYPED_SEPARATOR = /\t| [-–—=] ?|[-–—:] /;

/** In a list of plain words, one may have a clue: `mole – digs`. No phrase is written so. */
const LONE_CLUE = /^\s*(\p{L}{1,40}) [-–—=] (\p{Ll}.*)/u;

/** With `isTyped`, a line that lacks the separator may have another. */
export function splitCells(lines: readonly Line[], separator: Separator | undefined, isTyped: boolean): Row[] {
  const rows: Row[] = [];
  // One parser for all records, since setting it up costs more than a record does.
  const csv = new Papa.Parser({ delimiter: separator?.delimiter ?? "\t", newline: "\n" });
  for (let at = 0; at < lines.length; at++) {
    const { number: line, text, isNoise, isMarked, standsOut } = lines[at] as Line;
    if (isNoise) continue;
    const quoted = text.includes('"') ? quotedRecord(lines, at, csv, separator) : undefined;
    const cells =
      quoted?.cells ??
      (separator ? plainCells(text, separator, isTyped) : (isTyped && LONE_CLUE.exec(text)?.slice(1)) || [text]);
    const row = { line, cells, text: quoted ? undefined : text, isMarked, standsOut };
    if (isFilled(row)) rows.push(row);
    at += quoted?.extraLines ?? 0;
  }
  return rows;
}

function plainCells(text: string, { id, delimiter, pattern }: Separator, isTyped: boolean): string[] {
  const cells = delimiter ? text.split(delimiter) : text.trim().split(pattern);
  // The clue may be still to come.
  if (cells.length === 1 && id === "colon" && /\S:\s*$/.test(text.slice(-20))) return [text.trimEnd().slice(0, -1), ""];
  const other = cells.length === 1 && isTyped ? TYPED_SEPARATOR.exec(text) : null;
  if (other) return [text.slice(0, other.index), text.slice(other.index + other[0].length)];
  return text.includes("'") ? cells.map(dropSingleQuotes) : cells;
}

/** The CSV record that starts at this line, or undefined when its quotes are only text. */
function quotedRecord(
  lines: readonly Line[],
  at: number,
  csv: Papa.Parser,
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
  const { data, errors }: Papa.ParseResult<string[]> = csv.parse(strict, 0, false);
  return data.length === 1 && data[0] && errors.length === 0 ? { cells: data[0], extraLines } : undefined;
}

function dropSingleQuotes(cell: string): string {
  return cell.replace(/^( *)'([^']+)'$/, "$1$2");
}

function hasOddQuotes(text: string): boolean {
  return text.split('"').length % 2 === 0;
}
