import { LIMITS } from "../contract/limits.ts";
import { filledCells, type Row } from "./cells.ts";
import { wordsIn } from "./split.ts";

const TITLE_WORDS =
  /(?<!\p{L})(?:words|vocab\p{L}*|vokabel\p{L}*|wortschatz|mots|palabras|слова|(?:word|spelling) list|(?:list|week|unit|lesson|chapter|grade|woche|lektion|semaine|semana|урок)\s\d+)(?!\p{L})/iu;

/** A line anywhere in a list that is plainly no entry: `Fruits:`, `[Animals]`, `Name: ______`. */
export function isHeading(row: Row): boolean {
  const [text = ""] = row.cells;
  if (/^(?:name|date|class)\W*$|^(?:name|date|class)\W+___/i.test(text) && row.cells.join().includes("___"))
    return true;
  return /:\s*$|^\s*\[[^\]]*\]\s*$/.test(text) && filledCells(row).length === 1;
}

/** Whether the first row names the list, or stands apart from rows that are unlike it. */
export function startsWithTitle([first, ...rest]: Row[]): boolean {
  const [second, third] = rest;
  if (!first || !second) return false;
  const cells = filledCells(first);
  const text = cells.join(" ");
  const widths = rest.map((row) => filledCells(row).length);
  const hasGapBelow = third !== undefined && second.line - first.line > Math.max(1, third.line - second.line);
  const isSeveralWords = text.length <= LIMITS.titleLength && wordsIn(text).length > 1;

  const soundsLikeTitle = ({ cells }: Row): boolean => TITLE_WORDS.test(cells[0] ?? "");
  const isNamed = isSeveralWords && soundsLikeTitle(first) && !rest.some(soundsLikeTitle);
  if (cells.length > 1) return isNamed && third !== undefined && (hasGapBelow || Math.max(...widths) === 1);

  const narrowest = Math.min(...widths);
  const isUnlikeTheRest = narrowest === 2 || !rest.some((row) => /\S \S/.test(row.cells[0] ?? ""));
  return (
    isNamed || isHeading(first) || narrowest > (third ? 2 : 3) || (isSeveralWords && hasGapBelow && isUnlikeTheRest)
  );
}
