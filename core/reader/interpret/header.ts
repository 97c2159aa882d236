import { shareOf } from "../../words/sample.ts";
import { type ColumnKind, type Meaning, meaningOf } from "../column-names.ts";
import { filledCells, type Row, type Table } from "../tabulate/table.ts";
import { type Column, cellAt, columnsOf } from "./column.ts";
import { pointsFor, SURE } from "./evidence.ts";
import { caseOf, differsFromUsual, kindOf, scriptOf, wordCount } from "./shape.ts";

/** The evidence that a row holds the names of the columns below it. */
export function headerPoints(row: Row, below: Row[], { separator }: Table): number {
  const names = filledCells(row);
  const meanings = names.map(meaningOf);
  if (below.length === 0) return names.length === 2 && namesWordAndClue(names) ? SURE : 0;
  // Alone in its row, a cell is a column's name only if it says "words" or a language. Anything else may be a title.
  const isLone = names.length === 1;
  const namesWords = /^[^\s:]+$/.test(names[0] ?? "") && ["word", "language"].includes(meanings[0]?.kind ?? "");
  if (isLone && (!namesWords || below.some((other) => filledCells(other).length > 1))) return 0;

  const columns = columnsOf(below).filter(({ at, cells }) => cellAt(row, at) && cells.length > 0);
  const share = (differs: (name: string, column: Column) => boolean): number =>
    shareOf(columns, (column) => differs(cellAt(row, column.at), column));
  const otherCase = share((name, { cells }) => differsFromUsual(name, cells, caseOf));
  // `word,mot` is an entry and its translation.
  const [firstKind, secondKind] = meanings.map((meaning) => meaning?.kind);
  const isTranslationPair = names.length === 2 && firstKind === secondKind && firstKind !== "language";

  return (
    pointsForNames(meanings) +
    pointsFor([
      [1, meanings.every(Boolean) && !isTranslationPair],
      [1, !isLone && meanings[0]?.kind === "word" && !meanings[0].isEveryday && !isTranslationPair],
      [
        1,
        !isLone &&
          meanings.every((meaning) => meaning?.language) &&
          meanings.some((meaning) => meaning?.language === "en"),
      ],
      [3, row.standsOut],
      [2, names.some((name) => /^\p{L}+_\p{L}|^\p{L}?\p{Ll}+\p{Lu}\p{Ll}+$/u.test(name))],

      // It is unlike what stands below it.
      [
        3,
        share(
          (name, { kind, cells }) =>
            kind !== "text" && kind !== "grammar" && cells.length > 1 && kindOf(name) === "text",
        ),
      ],
      [
        3,
        share(
          (name, { cells }) => cells.length > 1 && kindOf(name) === "text" && differsFromUsual(name, cells, scriptOf),
        ),
      ],
      [1.5, otherCase >= 0.5],
      [1.5, otherCase === 1 && !isLone && below.length > 1],
      [1, otherCase === 1 && columns.length > 2],
      [1.5, share((name, { words }) => wordCount(name) <= 2 && words >= 4)],
      [1.5, share((name, { cells, distinct }) => distinct <= 1 / 3 && !cells.includes(name))],
      [4, names.length > 2 && names.every((name, at) => name === String(at + 1))],

      // It reads like an entry, or a run of them.
      [-2.5, names.some((name) => (wordCount(name) > 3 && !meaningOf(name)) || /^(?:an?|the|to) /i.test(name))],
      [-1, isLone && meanings[0]?.kind === "language"],
      [-0.5, isLone && meanings[0]?.kind === "word" && meanings[0].writtenIn !== "en" && !names[0]?.endsWith("s")],
      [-1, separator && !separator.delimiter],
      [-3, names.length > 2 && !meanings[0] && separator?.joinsWords && row.cells[1]?.startsWith(" ")],
      [-4, soundsLikeTheRest(names, below)],
    ])
  );
}

/** In a list of languages, or of words about words, the other rows sound like names too. */
function soundsLikeTheRest(names: string[], below: Row[]): boolean {
  const [first = ""] = names;
  const kind = meaningOf(first)?.kind;
  const isAlike = (cell: string): boolean => cell !== first && meaningOf(cell)?.kind === kind;
  return kind !== undefined && !namesWordAndClue(names) && shareOf(below, (row) => isAlike(cellAt(row, 0))) >= 0.5;
}

/** Two for a plain name and less for an everyday one. A second name for the words or the clues adds nothing. */
function pointsForNames(meanings: (Meaning | undefined)[]): number {
  const best = (kind: ColumnKind, count: number): number[] =>
    meanings
      .flatMap((meaning) => (meaning?.kind === kind ? (meaning.isEveryday ? 0.75 : 2) : []))
      .sort((a, b) => b - a)
      .slice(0, count);
  const points = [...best("word", 1), ...best("clue", 1), ...best("language", 2), ...best("other", 2)];
  return Math.min(
    SURE + 1,
    points.reduce((sum, more) => sum + more, 0),
  );
}

export function namesWordAndClue(names: string[]): boolean {
  const kinds = names.map(meaningOf).map((meaning) => !meaning?.isEveryday && meaning?.kind);
  return kinds.includes("word") && kinds.includes("clue");
}
