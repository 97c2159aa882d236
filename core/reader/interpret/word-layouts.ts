import { LIMITS } from "../../contract/limits.ts";
import { shareOf } from "../../words/sample.ts";
import { filledCells, type Row, type Table } from "../tabulate/table.ts";
import { namesItsColumns } from "./clue-layouts.ts";
import { cellAt } from "./column.ts";
import { firstOf, type Layout, type Sample } from "./layout.ts";
import { caseOf, kindOf, scriptOf, usual, wordCount, wordsIn } from "./shape.ts";

/* The layouts that have words and no clues. */

const LITTLE_WORD = /^(?:\S\S?|the|and|you|for|der|die|das|ein|les|que|los|een|het)$/i;
/** `Animals: cat, dog, owl` could be a clue. With this many, it is more likely a list. */
const LEAST_AFTER_LABEL = 4;

function eachOf(wordsOf: (row: Row) => string[]): (rows: Row[]) => Row[] {
  return (rows) => rows.flatMap((row) => wordsOf(row).map((word) => ({ line: row.line, cells: [word] })));
}

export const lines: Layout = ({ columns }) => ({
  ...firstOf([0.6, "nothing divides its lines", columns.length <= 1]),
  arrange: (rows) =>
    rows.map((row) => (row.cells.length === 1 ? row : { ...row, cells: [filledCells(row).join(" ")] })),
});

export const spaces: Layout = ({ table, names, rows, columns }) => {
  // A heading or a short last line does not count against the long ones.
  const runs = rows.map((row) => cellAt(row, 0)).filter((text) => /\s/.test(text));
  const words = runs.flatMap(wordsIn);
  const perLine = words.length >= rows.length * 3 ? words.length / runs.length : 0;
  // Sayings are long too, but little words hold them together: one in five, against almost none in a list.
  const isProse = shareOf(words, (word) => LITTLE_WORD.test(word) || /[.,!?]$/.test(word)) >= 0.05;
  const areTooLong = shareOf(runs, ({ length }) => length > LIMITS.wordGraphemes) >= 0.5;
  return {
    ...firstOf(
      [
        0,
        "as asked",
        columns.length > 1 || names || table.format === "workbook" || rows.some(({ isMarked }) => isMarked),
      ],
      [0.9, "it is one line of several words", rows.length === 1 && words.length > 2],
      [0.65, "it is one line of two words", rows.length === 1 && words.length === 2],
      [0.85, "its lines are too long for phrases", perLine >= 4 && areTooLong && !isProse],
      [0.7, "its lines are too long for phrases", perLine >= 4 && areTooLong],
      [0.85, "its lines are runs of words", perLine >= 5 && !isProse],
      [0.45, "its lines may be runs of words", perLine >= 3 && !isProse],
    ),
    arrange: eachOf(({ cells }) => cells.flatMap(wordsIn)),
  };
};

/** Nobody puts a colon or a dash between one word and the next, and nor does a format that has named fields. */
function mayAllBeWords({ separator, names, ignoredColumns }: Table): boolean {
  return !names && ignoredColumns.length === 0 && Boolean(!separator || separator.delimiter || separator.joinsWords);
}

/** Whether every cell may be an entry: all are short, in one script, and mostly text. */
function isGridOfWords({ table, rows, names }: Sample): boolean {
  if (!mayAllBeWords(table) || namesItsColumns(names)) return false;
  const cells = rows.flatMap(filledCells);
  return (
    shareOf(cells, (cell) => wordCount(cell) <= 2 && kindOf(cell) === "text") >= 0.8 &&
    shareOf(cells, (cell) => wordCount(cell) === 1) >= 0.4 &&
    usual(cells, scriptOf) !== undefined
  );
}

export const cells: Layout = (sample) => {
  const { table, rows } = sample;
  const widths = rows.map((row) => filledCells(row).length);
  const [first = 0] = widths;
  const isRun = rows.length === 1 && !sample.names && mayAllBeWords(table);
  const isPairOfWords =
    first === 2 && table.separator?.joinsWords && wordCount(cellAt(rows[0], 1)) <= wordCount(cellAt(rows[0], 0));
  const isWide = isGridOfWords(sample) && shareOf(widths, (width) => width > 2) >= 0.5;
  const isSpaced = table.separator?.joinsWords && rows[0]?.cells[1]?.startsWith(" ");
  const isRagged = widths.some((width) => width > (sample.names?.length ?? first));
  return {
    ...firstOf(
      [0.9, "it is one row of words", isRun && first > 2],
      [0.85, "it is one row of two words", isRun && isPairOfWords],
      [0.85, "its rows are long runs of words", isWide && !sample.names && first >= 5 && rows.length < first],
      [0.85, "its rows are runs of words", isWide && isRagged && isSpaced],
      [0.72, "its rows may be runs of words", isWide && !sample.names && (isRagged || isSpaced)],
    ),
    arrange: eachOf(filledCells),
  };
};

export const categories: Layout = (sample) => {
  const { rows, names } = sample;
  const columns = sample.columns.filter(({ kind }) => kind === "text");
  const isGrid = columns.length >= 3 && rows.length >= (names ? 2 : 3) && isGridOfWords(sample);
  // In `go, went, gone` the cells of a row belong together, and so two of them often begin alike. By chance they seldom do.
  const initials = rows.map((row) =>
    filledCells(row)
      .map((cell) => cell.slice(0, 2).toLowerCase())
      .slice(0, 3),
  );
  const areRowsRelated = shareOf(initials, (row) => new Set(row).size < row.length) >= 0.4;
  // A column of parts of speech or of levels repeats itself far more than the words beside it.
  const variety = columns.map(({ distinct }) => distinct);
  const hasLabels = Math.min(...variety) < Math.max(...variety) * 0.6;
  const hasClues = !names && columns.some(({ words }) => words > 1.5);
  const endsUnevenly = columns.some(({ at }) => !cellAt(rows.at(-1), at)) && rows.length > 3;
  const arePlurals = shareOf(names ?? [], (name) => /s$/i.test(name.trim())) > 0.5;
  return {
    ...firstOf(
      [0, "as asked", !isGrid || hasLabels || hasClues],
      [0.45, "it has several columns of short words", areRowsRelated],
      [0.85, "it has short words under headings", names && (arePlurals || endsUnevenly || columns.length > 3)],
      [0.7, "it has several columns of short words", true],
    ),
    arrange: eachOf(filledCells),
    takesHeader: !names,
  };
};

function wordsAfterLabel({ cells }: Row): string[] {
  return cells
    .slice(cells.length > 1 ? 1 : 0)
    .flatMap((cell) => cell.split(/[,，、]/))
    .map((word) => word.trim())
    .filter(Boolean);
}

export const labelled: Layout = ({ table, rows, names }) => {
  const isRun = (row: Row): boolean => {
    const words = row.cells.length > 1 ? wordsAfterLabel(row) : [];
    return (
      words.length >= LEAST_AFTER_LABEL &&
      shareOf(words, (word) => wordCount(word) === 1 && kindOf(word) === "text") >= 0.75
    );
  };
  const areRuns = !table.names && !namesItsColumns(names) && shareOf(rows, isRun) > 0.5;
  const isHeaded = (row: Row): boolean => caseOf(cellAt(row, 0)) !== "small" && caseOf(cellAt(row, 1)) === "small";
  const hasTwoMarks = shareOf(rows, ({ cells }) => cells.length === 2) > 0.5;
  return {
    ...firstOf(
      [0.9, "each line is a heading and a run of words", areRuns && rows.every(isHeaded)],
      [0.7, "each line may be a heading and a run of words", areRuns && hasTwoMarks],
    ),
    arrange: eachOf(wordsAfterLabel),
  };
};
