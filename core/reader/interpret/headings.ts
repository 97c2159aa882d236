import { FORM_FIELD, filledCells, type Row } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import { caseOf, WORDS_IN_A_SENTENCE, wordCount } from "./shape.ts";

/* Rows among the words that are plainly no entries. Less plain ones are kept, and become a doubt. */

const PARTS = `list week unit lesson chapter grade year day part set level session topic test group woche lektion kapitel
  semaine leçon unité chapitre semana unidad lección tema lezione unità aula les lekce lekcja ünite hafta урок тема bài`;
const NUMBERED_PART = new RegExp(String.raw`(?<!\p{L})(?:${PARTS.replace(/\s+/g, "|")}) ?#?\d|^第.{1,4}[課课]`, "iu");
/** `Fruits:`, `[Animals]`, `== Verbs ==`. */
export const DRESSED = /[:：]$|^\[[^\]]*\]$|^(?:==|--|\*\*).*(?:==|--|\*\*)$/;
/** `Category: Films`. Where colons stand before clues, this is never one cell. */
export const ABOUT_THE_LIST =
  /^(?:title|titel|titre|título|author|teacher|category|categor[ií]a|topic|theme|thema|tema|subject) ?[:：]\s*/i;
/** No heading is longer, and so no pattern runs over more. */
export const LONGEST_HEADING = 200;

/** `Week 3` or `unit 4`, but not `level 1 cache`. */
export function isNumberedPart(text: string): boolean {
  if (text.length > LONGEST_HEADING || !/\d|第/.test(text)) return false;
  return NUMBERED_PART.test(text) && (caseOf(text) !== "small" || /\d\W*$/.test(text));
}

export function endsInColon({ text }: Row): boolean {
  return text?.trimEnd().endsWith(":") ?? false;
}

/** Where colons stand before clues, `Fruits:` differs from a word whose clue is still to come only by its capital. */
export function isCapitalisedLabel(row: Row, next: Row | undefined): boolean {
  return endsInColon(row) && caseOf(cellAt(row, 0)) !== "small" && caseOf(cellAt(next, 0)) === "small";
}

/** `Name: ____`, but not `name: My ____ is Sam`. */
export function isFormLine(row: Row): boolean {
  const label = cellAt(row, 0);
  return FORM_FIELD.test(label) && (label.includes("___") || /^___[^.?!]*$/.test(filledCells(row)[1]?.trim() ?? ""));
}

/** What most of a list's rows are like. */
export interface Habits {
  areMarked: boolean;
  areShort: boolean;
}

export function isHeading(row: Row, next: Row | undefined, { areMarked, areShort }: Habits): boolean {
  const first = cellAt(row, 0);
  if (!first || first.length > LONGEST_HEADING) return false;
  // Nearly every row is one small word, and there may be half a million.
  if (!row.standsOut && /^[a-z]+$/.test(first) && row.cells.length === 1) return false;
  if (isFormLine(row) || ABOUT_THE_LIST.test(first)) return true;
  if (cellAt(row, 1)) return false;

  const [isLong, hasStop] = [wordCount(first) >= WORDS_IN_A_SENTENCE, /[.!。]$/.test(first)];
  const isRemark = !row.isMarked && (areMarked && next?.isMarked ? isLong || hasStop : areShort && isLong && hasStop);
  // In a list of `Level 1`, `Level 2` and so on, these are the words.
  const startsPart = isNumberedPart(first) && /^\D+$/.test(cellAt(next, 0));
  const isSecondHeader = row.cells.length > 2 && /^words?$/i.test(first) && cellAt(next, 2) !== "";
  const looksSo =
    isSecondHeader || row.standsOut || DRESSED.test(first) || isCapitalisedLabel(row, next) || isRemark || startsPart;
  return Boolean(looksSo) && filledCells(row).length === 1;
}

/** The capitals that head the parts of a list in ABC order. "A" and "I" are words too, so two must be neighbours. */
export function initialsIn(rows: Row[]): Set<Row> {
  const initials = rows.filter((row, at) => {
    const letter = cellAt(row, 0);
    if (letter.length !== 1 || caseOf(letter) === "small" || filledCells(row).length > 1) return false;
    const next = cellAt(rows[at + 1], 0);
    return next.length > 1 && next.toUpperCase().startsWith(letter);
  });
  const codes = initials.map((row) => cellAt(row, 0).charCodeAt(0));
  return new Set(codes.some((code, at) => code + 1 === codes[at + 1]) ? initials : []);
}
