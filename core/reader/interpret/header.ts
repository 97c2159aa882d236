import { shareOf } from "../../base/sample.ts";
import { type ColumnKind, type Meaning, meaningOf } from "../column-names.ts";
import type { Separator } from "../tabulate/separator.ts";
import { filledCells, type Row, type Table } from "../tabulate/table.ts";
import { type Column, cellAt, columnsOf } from "./column.ts";
import { pointsFor, type Sign, SURE } from "./evidence.ts";
import { isNumberedPart } from "./headings.ts";
import { caseOf, differsFromUsual, kindOf, scriptOf, wordCount } from "./shape.ts";

interface Top {
  row: Row;
  /** Its filled cells, and what each would mean as a name. */
  names: string[];
  meanings: (Meaning | undefined)[];
  below: Row[];
  /** The columns below those cells. */
  columns: (Column & { name: string })[];
  separator?: Separator;
}

const PLAIN_NAME_POINTS = 2;
/** Low enough that `front,back` alone is no header. */
const EVERYDAY_NAME_POINTS = 0.75;

const SIGNS: Sign<Top>[] = [
  // Its names, beyond the points that each has by itself.
  { points: 1, holds: (top) => top.meanings.every(Boolean) && !isTranslationPair(top) },
  { points: 1, holds: startsWithWordColumn },
  { points: 1, holds: namesEnglishAndOthers },
  { points: 2, holds: ({ names }) => names.some(isProgrammersName) },
  { points: 4, holds: ({ names }) => namesParts(names) },
  { points: 3, holds: ({ row }) => row.standsOut },

  // It is unlike what stands below it. Text above numbers, or above another script, is hardly ever an entry.
  { points: 3, holds: ({ columns }) => columns.some(isTextAboveOther) },
  { points: 1.5, holds: ({ columns }) => columns.some(({ name, words }) => wordCount(name) <= 2 && words >= 4) },
  {
    points: 1.5,
    holds: ({ columns }) => columns.some(({ name, cells, distinct }) => distinct <= 1 / 3 && !cells.includes(name)),
  },
  // Capitals count for more with each column that has them, since a phone gives one to the first word by itself.
  { points: 1.5, holds: (top) => shareInOtherCase(top) >= 0.5 },
  { points: 1.5, holds: (top) => shareInOtherCase(top) === 1 && top.columns.length > 1 && top.below.length > 1 },
  { points: 1, holds: (top) => shareInOtherCase(top) === 1 && top.columns.length > 2 },

  // It reads like an entry, or like a run of them.
  { points: -2.5, holds: ({ names }) => names.some(isProse) },
  { points: -1, holds: ({ separator }) => separator && !separator.delimiter },
  { points: -3, holds: isRunOfWords },
  { points: -4, holds: soundsLikeTheRest },
  // Above a single column, `English` or the Finnish `sana` may well be the first word.
  { points: -1, holds: ({ names, meanings }) => names.length === 1 && meanings[0]?.kind === "language" },
  { points: -0.5, holds: isLoneForeignSingular },
];

/** The evidence that a row holds the names of the columns below it. */
export function headerPoints(row: Row, below: Row[], { separator }: Table): number {
  const names = filledCells(row);
  const meanings = names.map(meaningOf);
  if (below.length === 0) return names.length === 2 && namesWordAndClue(names) ? SURE : 0;
  if (names.length === 1 && !namesTheOnlyColumn(names[0] ?? "", below)) return 0;

  const columns = columnsOf(below)
    .map((column) => ({ ...column, name: cellAt(row, column.at) }))
    .filter(({ name, cells }) => name && cells.length > 0);
  // A worksheet has columns for the pupil to fill in: Look, Say, Cover, Write. In text, their empty cells must show.
  const isRuled = below.length > 1 && (!separator || below.every(({ cells }) => cells.length >= names.length));
  if (isRuled && names.length - columns.length > 1) return SURE;
  return pointsForNames(meanings) + pointsFor({ row, names, meanings, below, columns, separator }, SIGNS);
}

/** A second name for the words or the clues adds nothing, and names alone never outweigh every sign against. */
function pointsForNames(meanings: (Meaning | undefined)[]): number {
  const best = (kind: ColumnKind, count: number): number[] =>
    meanings
      .filter((meaning) => meaning?.kind === kind)
      .map((meaning) => (meaning?.isEveryday ? EVERYDAY_NAME_POINTS : PLAIN_NAME_POINTS))
      .sort((a, b) => b - a)
      .slice(0, count);
  const points = [...best("word", 1), ...best("clue", 1), ...best("language", 2), ...best("other", 2)];
  const sum = points.reduce((sum, more) => sum + more, 0);
  return Math.min(SURE + 1, sum);
}

export function namesWordAndClue(names: string[]): boolean {
  const kinds = names.map(meaningOf).map((meaning) => !meaning?.isEveryday && meaning?.kind);
  return kinds.includes("word") && kinds.includes("clue");
}

/** `Week 1,Week 2`, `Group A,Group B` or `1,2,3`. */
export function namesParts(names: string[]): boolean {
  const stems = new Set(names.map((name) => /^(.+) [A-Z\d]$/.exec(name.slice(0, 40))?.[1]));
  const countsUp = names.length > 2 && names.every((name, at) => name === String(at + 1));
  return names.length > 1 && (countsUp || names.every(isNumberedPart) || (stems.size === 1 && !stems.has(undefined)));
}

/** Any other cell that is alone in its row may be a title, but is no header. */
function namesTheOnlyColumn(name: string, below: Row[]): boolean {
  const kind = /^[^\s:]+$/.test(name) && meaningOf(name)?.kind;
  return (kind === "word" || kind === "language") && below.every((row) => filledCells(row).length === 1);
}

/** `word,mot` is an entry and its translation. */
function isTranslationPair({ meanings }: Top): boolean {
  const [first, second] = meanings.map((meaning) => meaning?.kind);
  return meanings.length === 2 && first === second && first !== "language";
}

function startsWithWordColumn(top: Top): boolean {
  const [first] = top.meanings;
  return top.names.length > 1 && first?.kind === "word" && !first.isEveryday && !isTranslationPair(top);
}

/** As in `es,en`, whose tags are everyday words too. */
function namesEnglishAndOthers({ meanings }: Top): boolean {
  const languages = meanings.map((meaning) => meaning?.language);
  return languages.length > 1 && languages.every(Boolean) && languages.includes("en");
}

function isProgrammersName(name: string): boolean {
  return /^\p{L}+_\p{L}|^\p{L}?\p{Ll}+\p{Lu}\p{Ll}+$/u.test(name);
}

function isTextAboveOther({ name, kind, cells }: Top["columns"][number]): boolean {
  if (cells.length < 2 || kindOf(name) !== "text") return false;
  return (kind !== "text" && kind !== "grammar") || differsFromUsual(name, cells, scriptOf);
}

function shareInOtherCase({ columns }: Top): number {
  return shareOf(columns, ({ name, cells }) => differsFromUsual(name, cells, caseOf));
}

function isProse(name: string): boolean {
  return (wordCount(name) > 3 && !meaningOf(name)) || /^(?:an?|the|to) /i.test(name);
}

/** `cat, word, owl, term` only happens to hold some names. */
function isRunOfWords({ row, meanings, separator }: Top): boolean {
  return meanings.length > 2 && !meanings[0] && Boolean(separator?.joinsWords && row.cells[1]?.startsWith(" "));
}

/** In a list of languages, or of words about words, most other rows sound like names too. */
function soundsLikeTheRest({ names, meanings: [first], below }: Top): boolean {
  const isAlike = (cell: string): boolean => cell !== names[0] && meaningOf(cell)?.kind === first?.kind;
  return first !== undefined && !namesWordAndClue(names) && shareOf(below, (row) => isAlike(cellAt(row, 0))) >= 0.5;
}

function isLoneForeignSingular({ names, meanings: [first] }: Top): boolean {
  return names.length === 1 && first?.kind === "word" && first.writtenIn !== "en" && !names[0]?.endsWith("s");
}
