import { LIMITS } from "../../../base/limits.ts";
import { shareOf } from "../../../base/sample.ts";
import { filledCells, type Row } from "../../tabulate/table.ts";
import { cellAt } from "../column.ts";
import { caseOf, kindOf, wordCount, wordsIn } from "../shape.ts";
import { namesItsColumns } from "./columns.ts";
import {
  because,
  CERTAIN,
  CLEAR,
  eachOf,
  type Judgement,
  type Layout,
  LIKELY,
  POSSIBLE,
  type Sample,
  UNFIT,
  USUAL,
} from "./layout.ts";

/* Layouts for lines that are no table. */

const LITTLE_WORD = /^(?:\S\S?|the|and|you|for|der|die|das|ein|les|que|los|een|het)$/i;
/** `Animals: cat, dog, owl` could be a clue. With this many, it is more likely a list. */
const LEAST_AFTER_LABEL = 4;

export const lines: Layout = ({ columns }) => ({
  ...(columns.length <= 1 ? because("nothing divides its lines", USUAL) : UNFIT),
  arrange: (rows) =>
    rows.map((row) => (row.cells.length === 1 ? row : { ...row, cells: [filledCells(row).join(" ")] })),
});

export const spaces: Layout = (sample) => ({
  ...judgeSpaces(sample),
  arrange: eachOf(({ cells }) => cells.flatMap(wordsIn)),
});

function judgeSpaces({ table, names, rows, columns }: Sample): Judgement {
  // A header, a sheet's cell or a bullet shows that each line is one thing.
  if (columns.length > 1 || names || table.format === "workbook" || rows.some(({ isMarked }) => isMarked)) return UNFIT;
  // A heading or a short last line does not count against the long ones.
  const runs = rows.map((row) => cellAt(row, 0)).filter((text) => /\s/.test(text));
  const words = runs.flatMap(wordsIn);
  if (rows.length === 1 && runs.length === 1)
    return because("it is one line of words", words.length > 2 ? CLEAR : LIKELY);
  if (words.length < rows.length * 3) return UNFIT;

  // Sayings are long too, but little words hold them together: one in five, against almost none in a list.
  const isProse = shareOf(words, (word) => LITTLE_WORD.test(word) || /[.,!?]$/.test(word)) >= 0.05;
  const areTooLong = shareOf(runs, ({ length }) => length > LIMITS.wordGraphemes) >= 0.5;
  if (areTooLong) return because("its lines are too long for phrases", isProse ? LIKELY : CLEAR);
  // Names run to three or four words, and hardly to five.
  return isProse ? UNFIT : because("its lines are runs of words", words.length >= runs.length * 5 ? CLEAR : POSSIBLE);
}

export const labelled: Layout = (sample) => ({ ...judgeLabelled(sample), arrange: eachOf(wordsAfterLabel) });

function judgeLabelled({ table, rows, names }: Sample): Judgement {
  if (table.names || namesItsColumns(names) || shareOf(rows, isLabelledRun) <= 0.5) return UNFIT;
  const reason = "each line is a heading and a run of words";
  // Without its capital, a label may be a word and its synonyms.
  const isHeaded = (row: Row): boolean => caseOf(cellAt(row, 0)) !== "small" && caseOf(cellAt(row, 1)) === "small";
  if (rows.every(isHeaded)) return because(reason, CERTAIN);
  // A program's long rows of different lengths are often a category each, named in the first cell.
  const areLongAndRagged =
    rows.every(({ cells }) => cells.length > 2 * LEAST_AFTER_LABEL && !cells[1]?.startsWith(" ")) &&
    new Set(rows.map(({ cells }) => cells.length)).size > 2;
  return areLongAndRagged || shareOf(rows, ({ cells }) => cells.length === 2) > 0.5 ? because(reason, LIKELY) : UNFIT;
}

/** One in four may be a phrase such as `star fruit`. */
function isLabelledRun(row: Row): boolean {
  const words = row.cells.length > 1 ? wordsAfterLabel(row) : [];
  return (
    words.length >= LEAST_AFTER_LABEL &&
    shareOf(words, (word) => wordCount(word) === 1 && kindOf(word) === "text") >= 0.75
  );
}

function wordsAfterLabel({ cells }: Row): string[] {
  return cells
    .slice(cells.length > 1 ? 1 : 0)
    .flatMap((cell) => cell.split(/[,，、]/))
    .map((word) => word.trim())
    .filter(Boolean);
}
