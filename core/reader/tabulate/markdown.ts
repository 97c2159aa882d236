import { excerpt } from "../../base/text.ts";
import type { ReadOptions } from "../options.ts";
import { isRule, type Line } from "./lines.ts";
import { dropMarkup } from "./markup.ts";
import { joinTables } from "./parts.ts";
import { isFilled, type Row, skippedRow, type Table, tableOf, textOf } from "./table.ts";

/** A title, a line of advice and a source may stand around a table. More than that may be words. */
const USUAL_LINES_OUTSIDE = 3;
/** A longer line outside a table is prose. */
const LONGEST_WORD_LINE = 40;

const MOST_LINES_OF_A_DEFINITION = 2;

/** The rows of the Markdown tables that belong together, or undefined if there is none. */
export function markdownTable(lines: Line[], { allParts }: ReadOptions): Table | undefined {
  const isBelowNames = ({ text, isNoise }: Line, at: number): boolean =>
    isNoise && /[|+]/.test(text) && isRule(text) && Boolean(lines[at - 1]?.text.includes("|"));
  if (!lines.some(isBelowNames)) return undefined;

  const tables: Row[][] = [];
  const outside: Line[] = [];
  for (const { number, text, standsOut, isNoise } of lines) {
    if (isNoise) continue;
    // A line with bars that stands alone is a menu, not a table.
    const hasNeighbour = [lines[number - 2], lines[number]].some((other) => other && /[|+]/.test(other.text));
    if (!text.includes("|") || !hasNeighbour) {
      outside.push({ number, text, isNoise });
      continue;
    }
    // A grid has a rule below every row, so only one after other text starts a table.
    const isNew = standsOut && !lines.slice(Math.max(0, number - 3), number - 1).every(({ text }) => /[|+]/.test(text));
    if (isNew || tables.length === 0) tables.push([]);
    tables.at(-1)?.push({ line: number, cells: cellsIn(text), standsOut });
  }
  const all = tables.flat();
  if (all.length > 1 && all.every(({ standsOut }) => standsOut)) for (const row of all) row.standsOut = false;

  const { rows, unread } = joinTables(tables, allParts);
  const table = tableOf("markdown", rows.filter(isFilled), { title: markdownTitle(lines) });
  table.skipped = [...outside.map(({ number, text }) => ({ line: number, cells: [text] })), ...unread.flat()].map(
    (row) => skippedRow(row, "outside_table"),
  );
  const last = allParts === undefined && unread[0]?.at(-1);
  if (last) table.doubts.push({ code: "other_parts", example: excerpt(textOf(last)), options: { allParts: true } });
  const wordlike = outside.filter(({ text }) => /^\s*(?:[-*+]|\d+\.) /.test(text) || text.length <= LONGEST_WORD_LINE);
  if (wordlike.length > USUAL_LINES_OUTSIDE || wordlike.some(({ text }) => /^\s*[-*+\d]/.test(text))) {
    table.doubts.push({ code: "other_parts", example: excerpt(wordlike.at(-1)?.text ?? ""), options: {} });
  }
  return table;
}

function cellsIn(text: string): string[] {
  const inner = text
    .trim()
    .replace(/^\|/, "")
    .replace(/(?<!\\)\|$/, "");
  return inner.split(/(?<!\\)\|/).map((cell) => dropMarkup(dropEmphasis(cell)).trim());
}

/** Each word as a heading, with a sentence or two below it. Undefined for anything else. */
export function markdownGlossary(lines: Line[]): Table | undefined {
  const rows: Row[] = [];
  for (const { number, text, isNoise } of lines) {
    const [, heading] = (isNoise && /^#{2,6} (.+)/.exec(text)) || [];
    const cells = rows.at(-1)?.cells;
    if (heading) rows.push({ line: number, cells: [dropEmphasis(heading)] });
    else if (isNoise) continue;
    // A list below a heading holds the words itself.
    else if (!cells || cells.length > MOST_LINES_OF_A_DEFINITION || !isSentence(text)) return undefined;
    else cells.push(dropEmphasis(text.trim()));
  }
  const entries = rows.map(({ line, cells: [word = "", ...clue] }) => ({ line, cells: [word, clue.join(" ")] }));
  if (entries.filter(({ cells }) => cells[1]).length < 2) return undefined;
  const title = markdownTitle(lines.filter(({ number }) => number < (rows[0]?.line ?? 0)));
  return tableOf("markdown", entries, { names: ["word", "clue"], title });
}

function isSentence(text: string): boolean {
  const line = text.trim();
  return (
    /^\p{L}/u.test(line) &&
    !/[:=|;\t]| - /.test(line.slice(0, 20)) &&
    (/[.。]$/.test(line) || (line.includes(" ") && !line.includes(",") && line.length > 20))
  );
}

/** The heading that a document opens with. */
export function markdownTitle(lines: Line[]): string | undefined {
  const first = lines.find(({ text }) => text.trim());
  const [, title] = /^#{1,3} (.+)/.exec(first?.text ?? "") ?? [];
  return title && dropEmphasis(title);
}

/** Links and pictures, bold, italics and code, as their text. */
function dropEmphasis(text: string): string {
  if (!/[*_`[\\]/.test(text)) return text;
  return text
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/\*\*([^*]+)\*\*|`([^`]+)`/g, "$1$2")
    .replace(/(?<![\p{L}\p{N}*_\\])(__?|\*)([^*_\s][^*_]*)\1(?![\p{L}\p{N}*_])/gu, "$2")
    .replace(/\\([|*_'"#.[\]<>-])/g, "$1");
}

/** A line of a list. A bold word needs no separator before its clue, so it is given one. */
export function dropListEmphasis(text: string): string {
  return dropEmphasis(text.replace(/^\*\*([^*]*[^*:])\*\* +(?=[\p{L}`*_])/u, "$1: "));
}
