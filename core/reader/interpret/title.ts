import { shareOf } from "../../base/sample.ts";
import { FORM_FIELD, filledCells, type Row, textOf } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import { pointsFor, type Sign } from "./evidence.ts";
import {
  ABOUT_THE_LIST,
  DRESSED,
  endsInColon,
  isCapitalisedLabel,
  isFormLine,
  isNumberedPart,
  LONGEST_HEADING,
} from "./headings.ts";
import { caseOf, differsFromUsual, kindOf, scriptOf, wordCount } from "./shape.ts";

const ABOUT_WORDS =
  /(?<!\p{L})(?:words|vocab|vokabel|wortschatz|wörter|mots|palabras|palavras|parole|слова|word ?list|spellings?|glossary)/iu;

interface Top {
  row: Row;
  /** Its first cell. */
  text: string;
  below: Row[];
  /** The first cells below it. */
  others: string[];
}

const SIGNS: Sign<Top>[] = [
  // It says what it is. These count even if a colon in it has made two cells: `Unit 4: On the farm`.
  { points: 5, holds: (top) => isAloneIn(top, isNumberedPart) },
  { points: 5, holds: ({ text }) => ABOUT_THE_LIST.test(text) },
  { points: 1.5, holds: isAboutWords },
  { points: 1.5, holds: (top) => isAboutWords(top) && isCapitalised(top) },
  // It is outside the numbered list, perhaps above a line of advice; or inside it.
  {
    points: 4,
    holds: ({ row, below }) =>
      !row.isMarked && nearlyAll(below.slice(below[0]?.isMarked ? 0 : 1), ({ isMarked }) => isMarked),
  },
  { points: -4, holds: ({ row }) => row.isMarked },
  // It has something like a clue.
  { points: -1, holds: ({ row }) => filledCells(row).length > 1 },
];

const SIGNS_IN_ONE_CELL: Sign<Top>[] = [
  // It is set apart.
  {
    points: 4,
    holds: ({ row, text, below }) => row.standsOut || DRESSED.test(text) || isCapitalisedLabel(row, below[0]),
  },
  { points: 2, holds: hasGapBelow },
  // It has fewer cells than the rest. A word may lack its clue, but seldom all of a wide row.
  { points: 1.5, holds: ({ below }) => nearlyAll(below, (row) => filledCells(row).length > 1) },
  { points: 1.5, holds: ({ below }) => nearlyAll(below, (row) => filledCells(row).length > 2) },
  // It is unlike the words. Any one of these is worth a question, and none is enough to leave it out.
  { points: 2, holds: (top) => isCapitalised(top) && differsFromUsual(top.text, top.others, caseOf) },
  { points: 2, holds: (top) => isCapitalised(top) && hasMostWords(top) },
  { points: 1, holds: (top) => !isCapitalised(top) && hasMostWords(top) },
  { points: 1, holds: (top) => isCapitalised(top) && endsInColon(top.row) },
  { points: 1.5, holds: ({ text, others }) => differsFromUsual(text, others, scriptOf) },
  // Two words with a capital may still be a name among plain nouns, like `New York`, so they are never sure.
  {
    points: -0.5,
    holds: (top) => wordCount(top.text) === 2 && hasMostWords(top) && differsFromUsual(top.text, top.others, caseOf),
  },
];

/** The evidence that a row at the top is the list's title. */
export function titlePoints(row: Row, below: Row[]): number {
  const text = cellAt(row, 0) || textOf(row);
  if (below.length === 0 || text.length < 2 || text.length > LONGEST_HEADING || isFormLine(row)) return 0;
  const others = below.map((other) => (filledCells(other)[0] ?? "").slice(0, LONGEST_HEADING));
  return pointsFor(
    { row, text, below, others },
    filledCells(row).length === 1 ? [...SIGNS, ...SIGNS_IN_ONE_CELL] : SIGNS,
  );
}

/** One row in ten may be a stray. */
function nearlyAll(rows: Row[], holds: (row: Row) => unknown): boolean {
  return shareOf(rows, holds) >= 0.9;
}

/** A few rows below may be headings of the same kind. If a third are, the list is about such things. */
function isAloneIn({ text, others }: Top, holds: (text: string) => boolean): boolean {
  return holds(text) && shareOf(others, holds) < 1 / 3;
}

function isAboutWords(top: Top): boolean {
  return wordCount(top.text) > 1 && isAloneIn(top, (text) => ABOUT_WORDS.test(text));
}

function isCapitalised({ text }: Top): boolean {
  return caseOf(text) === "capital" || caseOf(text) === "capitals";
}

function hasMostWords({ text, others }: Top): boolean {
  return others.every((other) => wordCount(other) < wordCount(text));
}

/** Where blank lines follow a quarter of the rows, the first one sets nothing apart. */
function hasGapBelow({ row, below }: Top): boolean {
  const gaps = below.map((other, at) => other.line > (below[at - 1] ?? row).line + 1);
  return below.length > 1 && gaps[0] === true && shareOf(gaps.slice(1), Boolean) <= 0.25;
}

/** Of the rows above the words, the one that names the list. A heading that has others like it names only its part. */
export function titleAmong(above: Row[], later: Row[]): Row | undefined {
  const isName = (row: Row): boolean => {
    const text = textOf(row);
    const isOneOfMany =
      later.length > 0 && (DRESSED.test(row.text?.trim() ?? text) || ABOUT_THE_LIST.test(text) || text.length === 1);
    return text.length <= LONGEST_HEADING && !isOneOfMany && !FORM_FIELD.test(text) && kindOf(text) !== "link";
  };
  return above.find((row) => (filledCells(row).length === 1 || above.length === 1) && isName(row));
}
