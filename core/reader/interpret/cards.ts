import { shareOf } from "../../words/sample.ts";
import { filledCells, type Row } from "../tabulate/table.ts";
import { firstOf, type Layout, type Proposal, type Sample } from "./layout.ts";
import { explains, kindOf, scriptOf, usual } from "./shape.ts";

/** A word, its sound, its meaning and an example. Longer groups are lists. */
const CARD_SIZES = [2, 3, 4];
const MOST_LINES = 6;

/** An entry on several lines: in groups between blank lines, or in a fixed rhythm. */
export const cards: Layout = (sample) => {
  const ways = [betweenBlankLines, ...CARD_SIZES.map(inRhythm)];
  const proposals = ways.map((group) => proposalFor(group, sample));
  const best = Math.max(...proposals.map(({ score }) => score));
  const hasGroups = betweenBlankLines(sample.rows).some(({ length }) => length > 1 && length < sample.rows.length);
  const unfit = proposals[hasGroups ? 0 : 1] as Proposal;
  return best > 0 ? (proposals.find(({ score }) => score === best) as Proposal) : unfit;
};

function betweenBlankLines(rows: Row[]): Row[][] {
  const groups: Row[][] = [];
  for (const [at, row] of rows.entries()) {
    if (at === 0 || row.line > (rows[at - 1] as Row).line + 1) groups.push([]);
    groups.at(-1)?.push(row);
  }
  return groups;
}

function inRhythm(size: number): (rows: Row[]) => Row[][] {
  return (rows) =>
    Array.from({ length: Math.ceil(rows.length / size) }, (_, at) => rows.slice(at * size, (at + 1) * size));
}

function proposalFor(group: (rows: Row[]) => Row[][], { table, rows, names, isWhole }: Sample): Proposal {
  // The sample may end inside a card.
  const groups = group(rows).slice(0, isWhole ? undefined : -1);
  const isByBlanks = group === betweenBlankLines;
  const [size = 0] = groups.map(({ length }) => length);
  const fits = !table.names && !names && groups.length > 1 && groups.every(({ length }) => length <= MOST_LINES);
  const isRegular = groups.every(({ length }) => length === size) && size > 1;

  const firsts = groups.map(([first]) => filledCells(first as Row));
  const areWordsAlike =
    usual(
      firsts.map(([word = ""]) => word),
      (word) => `${scriptOf(word)} ${kindOf(word)}`,
    ) !== undefined;
  const areWordsAlone = shareOf(firsts, ({ length }) => length === 1) >= 0.9;
  const shareExplained = (word: number, clue: number): number =>
    shareOf(groups, (card) => explains(card[word]?.cells[0]?.trim(), card[clue] && lineOf(card[clue])));
  // In a quiz, the question comes first.
  const explained = Math.max(shareExplained(0, 1), size === 2 ? shareExplained(1, 0) : 0);
  const areCards = fits && areWordsAlone && areWordsAlike && (isByBlanks || isRegular) && explained >= 0.75;
  // In a rhythm of four, a rhythm of two would fit as well.
  const hidesWords = groups.every(
    ([first, , third, fourth]) =>
      third && fourth && !explains(first?.cells[0], lineOf(third)) && explains(lineOf(third), lineOf(fourth)),
  );

  const laterLines = groups.flatMap((card) => card.slice(1));
  const runsOn =
    fits &&
    isByBlanks &&
    firsts.every(({ length }) => length > 1) &&
    laterLines.length > 0 &&
    laterLines.every((row) => filledCells(row).length === 1);
  return {
    ...firstOf(
      [0.85, "clues run on until a blank line", runsOn],
      [0, "as asked", hidesWords],
      [0.9, "each word has its clue on the next line", areCards && groups.length > 3],
      [0.7, "each word may have its clue on the next line", areCards && (groups.length > 2 || isByBlanks || size > 2)],
      [
        0.45,
        "each word may have its clue on the next line",
        areCards || (fits && isByBlanks && isRegular && areWordsAlone && size <= 3 && groups.length > 2),
      ],
    ),
    arrange: (all) => group(all).map(asOneRow),
  };
}

function lineOf(row: Row): string {
  return row.text?.trim() ?? filledCells(row).join(" ");
}

/** A card's lines become its cells, unless its first line has a clue already, which the others then continue. */
function asOneRow([first, ...others]: Row[]): Row {
  const { line } = first as Row;
  const [word = "", ...clue] = filledCells(first as Row);
  const rest = others.map(lineOf);
  return { line, cells: clue.length > 0 ? [word, [...clue, ...rest].join(" ")] : [word, ...rest] };
}
