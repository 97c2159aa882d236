import { LANGUAGES_WITH_KEYS } from "../languages/languages.ts";
import { filledCells, type Row } from "./cells.ts";
import { kindOf } from "./column-names.ts";
import { wordsIn } from "./split.ts";
import { isHeading, startsWithTitle } from "./titles.ts";

export interface Sections {
  /** Rows that are neither words nor column names. */
  titles: Row[];
  header?: Row;
  body: Row[];
}

const MOST_ROWS_ABOVE_A_HEADER = 10;
const SAMPLE_ROWS = 20;
/** Column names that are as likely to be the first word of a spelling list. */
const EVERYDAY_NAMES = /^(?:answer|front|entry|phrase|expression|idiom)$/i;

/** Tells titles and column names from the words. With `hasHeader` false, every row is words. */
export function findSections(rows: Row[], hasHeader?: boolean): Sections {
  if (hasHeader === false) return { titles: [], body: rows };
  const top = rows.slice(0, MOST_ROWS_ABOVE_A_HEADER + SAMPLE_ROWS);
  const named = top.slice(0, MOST_ROWS_ABOVE_A_HEADER).map((_, at) => namesKnown(top, at));
  const most = Math.max(0, ...named);
  const at = most > 0 ? named.indexOf(most) : Number(startsWithTitle(top));
  const header = most > 0 || hasHeader || startsWithUnknownNames(top.slice(at)) ? rows[at] : undefined;

  const sections: Sections = { titles: rows.slice(0, at), header, body: [] };
  const names = header && header.cells.length > 1 ? header.cells : undefined;
  for (const row of rows.slice(header ? at + 1 : at)) {
    const repeatsHeader = names?.every((name, column) => name === row.cells[column]);
    (repeatsHeader || isHeading(row) ? sections.titles : sections.body).push(row);
  }
  return sections;
}

/** How many known column names this row has, or 0 when it reads as data, like `word,a unit of language`. */
function namesKnown(rows: Row[], at: number): number {
  const row = rows[at] as Row;
  const below = rows.slice(at + 1);
  const cells = filledCells(row);
  const kinds = cells.map(kindOf);
  const known = kinds.filter((kind) => kind && kind !== "other").length;
  if (known === 0) return 0;

  // A run of words may happen to hold "word" or "answer".
  const isSpaced = cells.length > 2 && row.cells[1]?.startsWith(" ");
  const isMostlyUnknown = cells.length > 2 * kinds.filter(Boolean).length + 3;
  const isRagged = below.some(({ cells }) => cells.length !== row.cells.length);
  if ((isSpaced && !kinds[0]) || (isMostlyUnknown && isRagged)) return 0;

  if (kinds.includes("word") && kinds.includes("clue") && (below.length > 0 || cells.length === 2)) return known;
  if (below.length === 0) return 0;
  const isOneCell = (other: Row): boolean => filledCells(other).length === 1;
  if (cells.length > 1)
    return rows.slice(0, at).every(isOneCell) && cells.every(isName) && !isMostlyUnknown ? known : 0;

  const isOnTop = at === 0 || (at === 1 && (startsWithTitle(rows) || row.line > (rows[0] as Row).line + 1));
  return Number(kinds[0] === "word" && !EVERYDAY_NAMES.test(cells[0] ?? "") && isOnTop && below.every(isOneCell));
}

/** Unknown names still stand out: by their capitals, above a column of numbers, or as language tags. */
function startsWithUnknownNames([top, ...below]: Row[]): boolean {
  const names = top ? filledCells(top) : [];
  if (!top || names.length < 2 || below.length < 2 || !names.every(isName)) return false;

  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const isNumber = (cell = ""): boolean => /^\s*\d+\s*$/.test(cell);
  const isLowerCase = (cells: string[]): boolean => cells.length <= names.length && !cells.some(isCapitalised);
  return (
    (names.every(isCapitalised) && below.map(filledCells).every(isLowerCase)) ||
    top.cells.some(
      (name, column) => name.trim() && !isNumber(name) && below.every(({ cells }) => isNumber(cells[column])),
    ) ||
    names.every((name) => LANGUAGES_WITH_KEYS.includes(name.toLowerCase()))
  );
}

function isName(cell: string): boolean {
  return wordsIn(cell).length <= 3 && !/^(?:an?|the|to) /i.test(cell);
}
