import type { Row } from "./cells.ts";
import { kindOf } from "./column-names.ts";
import { wordsIn } from "./split.ts";

export interface Sections {
  /** Rows above the words that are neither words nor column names. */
  titles: Row[];
  header?: Row;
  body: Row[];
}

const MOST_ROWS_ABOVE_A_HEADER = 10;
const TITLE_WORDS =
  /(?<!\p{L})(?:words|vocab\p{L}*|vokabel\p{L}*|wortschatz|mots|palabras|слова|(?:word|spelling) list|(?:list|week|unit|lesson|chapter|grade|woche|lektion|semaine|semana|урок)\s\d+)(?!\p{L})/iu;

export function filledCells({ cells }: Row): string[] {
  return cells.map((cell) => cell.trim()).filter(Boolean);
}

/** Tells the title and the column names from the words below them. */
export function findSections(rows: Row[], hasHeader?: boolean): Sections {
  if (hasHeader === false) return { titles: [], body: rows };
  const named = rows.slice(0, MOST_ROWS_ABOVE_A_HEADER).map((_, at) => namesKnown(rows, at));
  const most = Math.max(0, ...named);
  const titleCount = isTitle(rows) ? 1 : 0;
  const at = most > 0 ? named.indexOf(most) : titleCount;
  if (most === 0 && !hasHeader && !isCapitalisedRow(rows.slice(at, at + 20)))
    return { titles: rows.slice(0, at), body: rows.slice(at) };
  return { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };
}

/** How many known column names this row has, or 0 when it reads as data, like `word,a unit of language`. */
function namesKnown(rows: Row[], at: number): number {
  const cells = filledCells(rows[at] as Row);
  const kinds = cells.map(kindOf);
  const known = kinds.filter((kind) => kind && kind !== "other").length;
  const isSpaced = cells.length > 2 && rows[at]?.cells[1]?.startsWith(" ");
  const isMostlyUnknown = cells.length > 2 * kinds.filter(Boolean).length + 3;
  const isRagged = rows.slice(at + 1, at + 6).some((row) => row.cells.length !== rows[at]?.cells.length);
  // A run of words may happen to hold "word" or "answer".
  if ((isSpaced && !kinds[0]) || (isMostlyUnknown && isRagged)) return 0;

  const isNamedPair = kinds.includes("word") && kinds.includes("clue");
  if (isNamedPair && (at < rows.length - 1 || cells.length === 2)) return known;
  if (known === 0 || at === rows.length - 1) return 0;

  const above = rows.slice(0, at);
  if (cells.length === 1) {
    const isAlone = rows.slice(1, 20).every((row) => filledCells(row).length === 1);
    const isOnTop = at === 0 || (at === 1 && (isTitle(rows) || hasGapBelow(rows)));
    return kinds[0] === "word" && isAlone && isOnTop ? 1 : 0;
  }
  const isBelowTitles = above.every((row) => filledCells(row).length === 1);

  return isBelowTitles && cells.every(isName) && !isMostlyUnknown ? known : 0;
}

/** Unknown names still stand out when each has a capital and nothing below them does. */
function isCapitalisedRow(rows: Row[]): boolean {
  const [first = [], ...rest] = rows.map(filledCells);
  const isCapitalised = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const isLowerCase = (cells: string[]): boolean => cells.length <= first.length && !cells.some(isCapitalised);
  return (
    first.length > 1 &&
    first.every((cell) => isCapitalised(cell) && isName(cell)) &&
    rest.length > 1 &&
    rest.every(isLowerCase)
  );
}

function isName(cell: string): boolean {
  return wordsIn(cell).length <= 3 && !/^(?:an?|the|to) /i.test(cell);
}

/** A first line that names the list, or that stands apart from a table in which every row has several cells. */
function isTitle(rows: Row[]): boolean {
  const [first, ...rest] = rows.slice(0, 20);
  if (!first || rest.length === 0) return false;
  const cells = filledCells(first);
  const text = cells.join(" ");
  const isSeveralWords = wordsIn(text).length > 1;
  const isNamed = text.length <= 80 && isSeveralWords && TITLE_WORDS.test(cells[0] ?? "");
  const widths = rest.map((row) => filledCells(row).length);
  if (cells.length > 1) return isNamed && rest.length > 1 && (hasGapBelow(rows) || Math.max(...widths) === 1);
  if (isNamed || text.endsWith(":")) return !rest.some((row) => TITLE_WORDS.test(row.cells[0] ?? ""));
  const narrowest = Math.min(...widths);
  return rest.length > 1 && (narrowest > 2 || (narrowest === 2 && isSeveralWords && hasGapBelow(rows)));
}

function hasGapBelow([first, second, third]: Row[]): boolean {
  const gap = (above?: Row, below?: Row): number => (below?.line ?? 0) - (above?.line ?? 0);
  return gap(first, second) > Math.max(1, gap(second, third));
}
