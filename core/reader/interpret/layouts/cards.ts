import { shareOf } from "../../../base/sample.ts";
import { filledCells, type Row } from "../../tabulate/table.ts";
import { cellAt } from "../column.ts";
import { explains, kindOf, scriptOf, usual } from "../shape.ts";
import {
  because,
  CERTAIN,
  CLEAR,
  type Judgement,
  type Layout,
  LIKELY,
  POSSIBLE,
  type Proposal,
  UNFIT,
} from "./layout.ts";

type Card = Row[];
type Grouping = (rows: Row[]) => Card[];

/** A word, its sound, its meaning and an example. */
const RHYTHMS = [2, 3, 4];
/** Longer groups between blank lines are lists. */
const MOST_LINES = 6;
/** A space, an accent, a capital, an English article. */
const TRAITS = [/ /, /[À-ɏ]/, /\p{Lu}/u, /^(?:to|the|an?) /];
/** In a plain list, so many fall on every other line once in 32 times. */
const BEYOND_CHANCE = 6;
const NEXT_LINE = "each word has its clue on the next line";

/** An entry on several lines: in groups between blank lines, or in a fixed rhythm. */
export const cards: Layout = (sample) => {
  const propose = (group: Grouping, judge: (cards: Card[]) => Judgement): Proposal => {
    // The sample may end inside a card.
    const found = group(sample.rows).slice(0, sample.isWhole ? undefined : -1);
    const verdict = sample.names || found.length < 2 ? UNFIT : judge(found);
    return { ...verdict, arrange: (rows) => group(rows).map(asOneRow) };
  };
  const labels = labelsIn(sample.rows);
  const isLabelled = (row: Row): boolean => labels.has(cellAt(row, 0));
  if (labels.size > 0)
    return propose(
      startingWhere((row) => !isLabelled(row)),
      () => because("labelled lines go on with each word's clue", CERTAIN),
    );

  const byBlanks = propose(betweenBlankLines, judgeGroups);
  const byRhythm = RHYTHMS.map((size) => propose(inRhythm(size), judgeRhythm));

  // Of equals the first is taken, which matters when cards are asked for and none fits.
  const hasGroups = betweenBlankLines(sample.rows).some(({ length }) => length > 1 && length < sample.rows.length);
  return (hasGroups ? [byBlanks, ...byRhythm] : byRhythm).reduce((best, other) =>
    other.score > best.score ? other : best,
  );
};

function startingWhere(startsCard: (row: Row, before: Row) => boolean): Grouping {
  return (rows) => {
    const groups: Card[] = [];
    for (const [at, row] of rows.entries()) {
      if (at === 0 || startsCard(row, rows[at - 1] as Row)) groups.push([]);
      groups.at(-1)?.push(row);
    }
    return groups;
  };
}

const betweenBlankLines = startingWhere((row, before) => row.line > before.line + 1);

/** What begins a line below most words, as `Example:` does. A word or a category would not keep coming between others. */
function labelsIn(rows: Row[]): Set<string> {
  const starts = rows.map((row) => cellAt(row, 0));
  const countOf = (start: string): number => starts.filter((other) => other === start).length;
  const words = starts.filter((start) => countOf(start) === 1).length;
  const isLabel = (start: string, at: number): boolean =>
    start !== "" &&
    rows[at]?.cells.length !== 1 &&
    !starts.some((other, place) => other === start && starts[place + 1] === start) &&
    countOf(start) >= Math.max(3, words * 0.75) &&
    countOf(start) <= words + 1;
  return new Set(countOf(starts[0] ?? "") === 1 ? starts.filter(isLabel) : []);
}

function inRhythm(size: number): Grouping {
  return (rows) =>
    Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}

function judgeGroups(groups: Card[]): Judgement {
  if (groups.some(({ length }) => length > MOST_LINES) || hideOtherCards(groups)) return UNFIT;
  const runsOn = groups.every((card) => card.every((row, at) => filledCells(row).length > 1 === (at === 0)));
  if (runsOn) return because("clues run on until a blank line", CLEAR);
  // Rows of a table below a line of one cell are words below their heading.
  const areTabled = groups.every((card) =>
    card.slice(1).every((row) => row.text?.includes("\t") !== false && filledCells(row).length > 1),
  );
  if (areTabled || !startWithWords(groups)) return UNFIT;
  // A few may be so by chance.
  if (areExplained(groups)) return because(NEXT_LINE, groups.length > 3 ? CLEAR : LIKELY);
  // `cat⏎chat⏎⏎dog⏎chien` shows only in its regular blank lines.
  const areAlike = groups.every(({ length }) => length === groups[0]?.length && length <= 3);
  return areAlike && groups.length > 2 ? because(NEXT_LINE, POSSIBLE) : UNFIT;
}

function judgeRhythm(cards: Card[]): Judgement {
  const size = cards[0]?.length ?? 0;
  if (cards.at(-1)?.length !== size || hideOtherCards(cards) || !startWithWords(cards)) return UNFIT;
  if (!areExplained(cards)) return size === 2 && takeTurns(cards) ? because(NEXT_LINE, POSSIBLE) : UNFIT;
  // The more lines keep the rhythm, the less it can be chance.
  if (cards.length > 3) return because(NEXT_LINE, CLEAR);
  return because(NEXT_LINE, cards.length * size > 4 ? LIKELY : POSSIBLE);
}

/** A translation is no longer than its word. It shows only in what every other line has, and the rest never. */
function takeTurns(cards: Card[]): boolean {
  return TRAITS.some((trait) => {
    const counts = [0, 1].map((line) => cards.filter((card) => trait.test(lineOf(card[line]))).length);
    return Math.min(...counts) === 0 && Math.max(...counts) >= BEYOND_CHANCE;
  });
}

function startWithWords(cards: Card[]): boolean {
  const words = cards.map(([first]) => cellAt(first, 0));
  const areAlone = shareOf(cards, ([first]) => first && filledCells(first).length === 1) >= 0.9;
  return areAlone && usual(words, (word) => `${scriptOf(word)} ${kindOf(word)}`) !== undefined;
}

/** One in four clues may be as short as its word. In a quiz, the question comes first. */
function areExplained(cards: Card[]): boolean {
  const share = (word: number, clue: number): number =>
    shareOf(cards, (card) => explains(lineOf(card[word]), lineOf(card[clue])));
  return share(0, 1) >= 0.75 || (cards[0]?.length === 2 && share(1, 0) >= 0.75);
}

/** Four lines may be two cards of two. */
function hideOtherCards(cards: Card[]): boolean {
  return cards.every((card) => {
    const [word, , third, fourth] = card.map(lineOf);
    return !explains(word, third) && explains(third, fourth);
  });
}

function lineOf(row?: Row): string {
  return row ? (row.text?.trim() ?? filledCells(row).join(" ")) : "";
}

/** A card's lines become its cells, unless its first line has a clue already, which the others then continue. */
function asOneRow([first, ...others]: Card): Row {
  const { line } = first as Row;
  const [word = "", ...clue] = filledCells(first as Row);
  const rest = others.map(lineOf);
  return { line, cells: clue.length > 0 ? [word, [...clue, ...rest].join(" ")] : [word, ...rest] };
}
