import { Refusal } from "../../base/refusal.ts";
import { shareOf } from "../../base/sample.ts";
import { excerpt } from "../../base/text.ts";
import { bestNamed, isLesserClue, type Meaning, meaningOf } from "../column-names.ts";
import type { ReadOptions } from "../options.ts";
import type { Doubt } from "../report/doubts.ts";
import type { Row } from "../tabulate/table.ts";
import { type Column, cellAt, columnsOf, isVaried } from "./column.ts";
import { PRONUNCIATION } from "./shape.ts";

/** Which column holds what, from 0. */
export interface Roles {
  word: number;
  clue?: number;
  emoji?: number;
}

export interface Choice extends Roles {
  /** How many columns of text are left out. */
  unused: number;
  doubts: Doubt[];
}

/** A question runs to this many words, and its answer to one or two. */
const WORDS_IN_A_QUESTION = 4;
const WORDS_IN_A_DEFINITION = 6;

/** The stated columns, else the named ones, else the first of varied text and the next. */
export function chooseRoles(rows: Row[], names: string[], ignored: number[], options: ReadOptions): Choice {
  const all = columnsOf(rows);
  refuseMissing(options, Math.max(names.length, all.length));
  const [statedWord, statedClue, statedEmoji] = [options.column, options.clueColumn, options.emojiColumn].map(
    (stated) => (stated ? stated - 1 : undefined),
  );
  const usable = all.filter(({ at, cells }) => cells.length > 0 && !ignored.includes(at));

  const guess = guessWord(
    usable.filter(({ at }) => at !== statedClue),
    names,
  );
  const word = statedWord ?? guess.word;
  const others = usable.filter(({ at }) => at !== word);
  const clues = likelyClues(others, word, rows, names);
  const clue = options.clueColumn === undefined ? clues.likeliest : statedClue;
  const pictures = others.find(({ at, kind }) => kind === "emoji" && at !== clue);
  const emoji = options.emojiColumn === undefined ? pictures?.at : statedEmoji;

  const doubts: Doubt[] = [];
  const examplesOf = (taken: number | undefined, rival: number): { example: string; other: string } => {
    const row = rows.find((row) => cellAt(row, rival) && cellAt(row, taken)) ?? rows.find((row) => cellAt(row, rival));
    return { example: excerpt(cellAt(row, taken)), other: excerpt(cellAt(row, rival)) };
  };
  if (options.column === undefined && options.clueColumn === undefined) {
    if (guess.rival !== undefined) {
      const swapped = { column: guess.rival + 1, clueColumn: word + 1 };
      doubts.push({ code: "word_column", ...examplesOf(word, guess.rival), options: swapped });
    } else if (clues.rival !== undefined) {
      doubts.push({ code: "clue_column", ...examplesOf(clue, clues.rival), options: { clueColumn: clues.rival + 1 } });
    }
  }
  const unused = others.filter(({ at, kind }) => kind === "text" && at !== clue).length;
  return { word, clue, emoji, unused, doubts };
}

function refuseMissing({ column, clueColumn, emojiColumn }: ReadOptions, width: number): void {
  const beyond = [column, clueColumn, emojiColumn].find((stated = 0) => stated > width);
  if (beyond && width > 0) throw new Refusal({ reason: "no_such_column", column: beyond, columns: width });
}

function guessWord(columns: Column[], names: string[]): { word: number; rival?: number } {
  const meaningAt = (at = -1): Meaning | undefined => meaningOf(names[at] ?? "");
  const text = columns.filter(({ kind }) => kind === "text");
  const hasLetters = (at: number): boolean =>
    columns.some((column) => column.at === at && column.kind !== "emoji" && column.kind !== "link");
  const named = bestNamed(names, "word", hasLetters);
  const hasLanguages = text.some(({ at }) => meaningAt(at)?.kind === "language");
  // `hanzi, English` starts with its words, but in `English, Spanish, verb` they are in the first language.
  const yields = meaningAt(named)?.isEveryday && hasLanguages && named !== text[0]?.at;
  if (named !== undefined && !yields) return { word: named };

  const free = text.filter(({ at, filled }) => filled >= 0.5 && [undefined, "language"].includes(meaningAt(at)?.kind));
  const [first, second] = free.some(isVaried) ? free.filter(isVaried) : free;
  if (!first) return { word: text[0]?.at ?? columns[0]?.at ?? 0 };
  if (!second || meaningAt(first.at)) return { word: first.at };

  if (first.words >= WORDS_IN_A_QUESTION && second.words <= 2) {
    // An idiom and its translation look so too, and swapping needs more evidence than leaving them.
    const areClues =
      first.words >= WORDS_IN_A_DEFINITION || shareOf(first.cells, (cell) => /[?.]$|___/.test(cell)) >= 0.5;
    return areClues ? { word: second.at, rival: first.at } : { word: first.at, rival: second.at };
  }
  // More than a tenth of the rows would be lost as repeats, and hardly any with the other column.
  const mayBeLabels = first.distinct < 0.9 && second.distinct > 0.95;
  const isNameBeside = meaningAt(second.at)?.kind === "language";
  return { word: first.at, rival: mayBeLabels || isNameBeside ? second.at : undefined };
}

function likelyClues(
  columns: Column[],
  word: number,
  rows: Row[],
  names: string[],
): { likeliest?: number; rival?: number } {
  const namedAmong = (least: number): number | undefined => {
    const isFilled = (at: number): boolean =>
      columns.some((column) => column.at === at && column.kind !== "link" && column.filled >= least);
    return bestNamed(names, "clue", isFilled) ?? bestNamed(names, "language", isFilled);
  };
  // A column that is mostly empty yields to a full one.
  const [full, named] = [namedAmong(0.5), namedAmong(0)];
  if (named !== undefined)
    return full === undefined || full === named ? { likeliest: named } : { likeliest: full, rival: named };

  const givesAway = ({ at }: Column): boolean =>
    shareOf(
      rows,
      (row) => cellAt(row, word) && cellAt(row, at).toLowerCase().includes(cellAt(row, word).toLowerCase()),
    ) > 0.5;
  const unnamed = columns.filter(({ at }) => meaningOf(names[at] ?? "")?.kind !== "other");
  const inTurn = [...unnamed.filter(({ at }) => at > word), ...unnamed.filter(({ at }) => at < word)];
  const text = inTurn.filter(({ kind }) => kind === "text");
  const fitting = text.filter((column) => isVaried(column) && column.filled >= 0.5 && !givesAway(column));
  const meanings = fitting.filter((column) => !isReading(column, cellAt(rows[0], word)));
  const [likeliest, rival] = meanings.length > 0 ? meanings : fitting;
  if (likeliest) return { likeliest: likeliest.at, rival: rival?.at };
  if (names.length === 0 && text[0]) return { likeliest: text[0].at };
  const lesser =
    columns.find(({ at, kind, filled }) => kind === "text" && filled >= 0.5 && isLesserClue(names[at])) ??
    text.find((column) => isVaried(column) && column.words >= WORDS_IN_A_QUESTION);
  return { likeliest: onlyOtherColumn(columns, word, names) ?? lesser?.at };
}

/** How the word is said, in phonetic letters or in pinyin. A meaning makes the better clue. */
function isReading({ cells, words }: Column, firstWord: string): boolean {
  const sign = /\p{sc=Han}/u.test(firstWord) ? /[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ]/ : PRONUNCIATION;
  return words < WORDS_IN_A_QUESTION && shareOf(cells, (cell) => sign.test(cell.slice(0, 100))) >= 0.8;
}

/** The one column after the words is their clue even if it is `seven,7` or `Word,Sound`, but not if it is bookkeeping. */
function onlyOtherColumn(columns: Column[], word: number, names: string[]): number | undefined {
  const [only, another] = columns.filter(({ kind }) => kind === "text" || (names.length === 0 && kind !== "link"));
  if (!only || another || only.at < word) return undefined;
  const meaning = meaningOf(names[only.at] ?? "");
  return meaning?.kind !== "other" || (meaning.isEveryday && isVaried(only)) ? only.at : undefined;
}
