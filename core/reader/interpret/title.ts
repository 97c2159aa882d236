import { shareOf } from "../../words/sample.ts";
import { filledCells, type Row, textOf } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import { pointsFor } from "./evidence.ts";
import { caseOf, differsFromUsual, kindOf, scriptOf, wordCount } from "./shape.ts";

const PART = `list|week|unit|lesson|chapter|grade|year|day|part|set|level|session|topic|test|woche|lektion|kapitel|semaine|le[cç]on|unité|chapitre|semana|unidad|lecci[oó]n|tema|lezione|unità|aula|les|lekce|lekcja|ünite|hafta|урок|тема|bài`;
const NUMBERED_PART = new RegExp(String.raw`(?<!\p{L})(?:${PART}) ?#?\d|^第.{1,4}[課课]`, "iu");
const ABOUT_WORDS =
  /(?<!\p{L})(?:words|vocab|vokabel|wortschatz|wörter|mots|palabras|palavras|parole|слова|word ?list|spellings?|glossary)/iu;
/** `Fruits:`, `[Animals]`, `== Verbs ==`. */
const DRESSED = /[:：]$|^\[[^\]]*\]$|^(?:==|--|\*\*).*(?:==|--|\*\*)$/;
const FORM_FIELD = /^(?:name|date|class)\W{1,3}(?:___|$)/i;
const WORDS_IN_A_SENTENCE = 5;
/** No title is longer, and so no pattern here runs over more. */
const LONGEST = 200;

/** The evidence that a row at the top is the list's title. */
export function titlePoints(row: Row, below: Row[]): number {
  const first = cellAt(row, 0) || textOf(row);
  const [second, third] = below;
  if (!second || first.length > LONGEST) return 0;
  const isLone = filledCells(row).length === 1;
  const others = below.map((other) => filledCells(other)[0] ?? "");
  const nearlyAll = (holds: (other: Row) => boolean): boolean => shareOf(below, holds) >= 0.9;
  const aloneMatches = (pattern: RegExp): boolean =>
    pattern.test(first) && shareOf(others, (other) => pattern.test(other.slice(0, LONGEST))) < 0.3;
  const extraWords = wordCount(first) - Math.max(...others.map(wordCount));

  return pointsFor([
    [5, aloneMatches(NUMBERED_PART)],
    [3, wordCount(first) > 1 && aloneMatches(ABOUT_WORDS)],
    [4, isLone && (DRESSED.test(first) || row.standsOut)],
    [4, !row.isMarked && nearlyAll(({ isMarked = false }) => isMarked)],
    [2, isLone && third && second.line - row.line > Math.max(1, third.line - second.line) && !hasOtherGaps(below)],
    [1.5, isLone && nearlyAll((other) => filledCells(other).length > 1)],
    [1.5, isLone && nearlyAll((other) => filledCells(other).length > 2)],
    [1, isLone && extraWords > 0],
    [0.5, isLone && extraWords > 1],
    [1, isLone && caseOf(first) !== "small" && differsFromUsual(first, others, caseOf)],
    [1, isLone && /^\p{Lu}\p{L}+s$/u.test(first) && others.every((other) => caseOf(other) === "small")],
    [1.5, isLone && differsFromUsual(first, others, scriptOf)],
    [-1, !isLone],
    [-4, row.isMarked],
  ]);
}

/** Where blank lines part the whole list into groups, the first one sets nothing apart. */
function hasOtherGaps(rows: Row[]): boolean {
  return shareOf(rows, (row, at) => at > 0 && row.line > (rows[at - 1] as Row).line + 1) > 0.25;
}

/** Of the rows above the words, the one that names the list. A heading that has others like it names only its part. */
export function titleAmong(above: Row[], later: Row[]): Row | undefined {
  const isName = (row: Row): boolean => {
    const text = textOf(row);
    const isOneOfMany = later.length > 0 && (DRESSED.test(text) || text.length === 1);
    return text.length <= LONGEST && !isOneOfMany && !FORM_FIELD.test(text) && kindOf(text) !== "link";
  };
  return above.find((row) => (filledCells(row).length === 1 || above.length === 1) && isName(row));
}

/** A row among the words that is plainly no entry. Less plain ones are kept, and become a doubt. */
export function isHeading(row: Row, next: Row | undefined, isInMarkedList: boolean): boolean {
  const first = cellAt(row, 0);
  if (!first || first.length > LONGEST) return false;
  if (FORM_FIELD.test(first) && row.cells.join().includes("___")) return true;
  if (cellAt(row, 1)) return false;

  const isInitial = first.length === 1 && caseOf(first) === "capital" && cellAt(next, 0).length > 1;
  const isPlain =
    row.standsOut ||
    (isInMarkedList && !row.isMarked && next?.isMarked && wordCount(first) >= WORDS_IN_A_SENTENCE) ||
    DRESSED.test(first) ||
    (isInitial && cellAt(next, 0).toUpperCase().startsWith(first)) ||
    (/\d/.test(first) && NUMBERED_PART.test(first) && /^\D+$/.test(cellAt(next, 0)));
  return Boolean(isPlain) && filledCells(row).length === 1;
}
