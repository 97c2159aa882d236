import { shareOf } from "../../../base/sample.ts";
import { hasLetter } from "../../../languages/letters.ts";
import { filledCells, type Row, type Table } from "../../tabulate/table.ts";
import { cellAt } from "../column.ts";
import { namesParts } from "../header.ts";
import { caseOf, kindOf, scriptOf, usual, wordCount } from "../shape.ts";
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
  textColumns,
  UNFIT,
  USUAL,
} from "./layout.ts";

/* Layouts for tables in which every cell is a word. */

const LEVELS = /^(?:easy|medium|hard|tricky|leicht|mittel|schwer|f[aá]cil|dif[ií]cil)/i;

export const cells: Layout = (sample) => ({
  ...judgeCells(sample),
  arrange: eachOf(areNumberedColumns(sample) ? (row) => filledCells(row).filter(hasLetter) : filledCells),
});

function judgeCells(sample: Sample): Judgement {
  const { table, rows, names } = sample;
  const widths = rows.map((row) => filledCells(row).length);
  const [width = 0] = widths;
  if (!mayAllBeWords(table)) return UNFIT;
  if (areNumberedColumns(sample)) return because("its numbering goes on in the next column", CERTAIN);
  if (rows.length === 1 && !names) {
    // `cat, dog` is two words, but `cat, a pet` is a word and its clue.
    const isPair =
      width === 2 && table.separator?.joinsWords && wordCount(cellAt(rows[0], 1)) <= wordCount(cellAt(rows[0], 0));
    return width > 2 || isPair ? because("it is one row of words", CERTAIN) : UNFIT;
  }
  if (!isGridOfWords(sample) || shareOf(widths, (other) => other > 2) < 0.5) return UNFIT;

  // A program writes rows of one length with nothing after each comma. A person does neither.
  const isSpaced = table.separator?.joinsWords && rows[0]?.cells[1]?.startsWith(" ");
  const isRagged = widths.some((other) => other > (names?.length ?? width));
  const isWiderThanLong = width >= 5 && rows.length < width;
  const reason = "its rows are runs of words";
  if ((isSpaced && isRagged) || (isWiderThanLong && !names)) return because(reason, CLEAR);
  const isWordBank = isUnheaded(sample) && !areRowsRelated(rows) && haveLikeColumns(sample);
  return !names && (isSpaced || isRagged || isWordBank) ? because(reason, LIKELY) : UNFIT;
}

export const categories: Layout = (sample) => ({
  ...judgeCategories(sample),
  arrange: eachOf(filledCells),
  takesHeader: !sample.names,
});

function judgeCategories(sample: Sample): Judgement {
  const { rows, names } = sample;
  const columns = textColumns(sample);
  const headings = names?.map((name) => name.trim()).filter(Boolean) ?? [];
  if (columns.length < 2 || !isGridOfWords(sample)) return UNFIT;
  if (namesParts(headings)) return because("its headings name parts of one list", CERTAIN);
  if (rows.length < (names ? 2 : 3) || !haveLikeColumns(sample)) return UNFIT;

  const reason = "it has columns of short words under headings";
  // Two columns are nearly always words and clues.
  if (columns.length === 2) return namesGroups(headings) ? because(reason, LIKELY) : UNFIT;
  if (areRowsRelated(rows)) return because(reason, POSSIBLE);
  if (isUnheaded(sample)) return because(reason, USUAL);
  const top = rows[0] ? filledCells(rows[0]) : [];
  if (!names && namesGroups(top) && !rows.slice(1).some((row) => namesGroups(filledCells(row))))
    return because(reason, CLEAR);
  const endsUnevenly = rows.length > 3 && columns.some(({ at }) => !cellAt(rows.at(-1), at));
  return because(reason, names && (namesGroups(headings) || endsUnevenly || columns.length > 3) ? CLEAR : LIKELY);
}

/** Nobody puts a colon or a dash between one word and the next, and nor does a format that has named fields. */
function mayAllBeWords({ separator, names, ignoredColumns }: Table): boolean {
  return !names && ignoredColumns.length === 0 && Boolean(!separator || separator.delimiter || separator.joinsWords);
}

/** Its cells are in one script and short, give or take a fifth, and a good part are single words. */
function isGridOfWords({ table, rows, names, columns }: Sample): boolean {
  if (!mayAllBeWords(table) || namesItsColumns(names)) return false;
  // Sentences in a column rule it out at little cost.
  if (columns.some(({ words }) => words > 3)) return false;
  const cells = rows.flatMap(filledCells);
  return (
    shareOf(cells, (cell) => wordCount(cell) <= 2 && kindOf(cell) === "text") >= 0.8 &&
    shareOf(cells, (cell) => wordCount(cell) === 1) >= 0.4 &&
    usual(cells, scriptOf) !== undefined
  );
}

/** A column of levels repeats itself far more than the words beside it, and one of clues is mostly phrases. */
function haveLikeColumns(sample: Sample): boolean {
  const columns = textColumns(sample);
  const variety = columns.map(({ distinct }) => distinct);
  const hasClues = !sample.names && columns.some(({ words }) => words > 1.5);
  return Math.min(...variety) >= Math.max(...variety) * 0.6 && !hasClues;
}

/** In `go, went, gone` a row belongs together, so two of its cells often begin alike. By chance one row in twenty does. */
function areRowsRelated(rows: Row[]): boolean {
  const hasTwins = (row: Row): boolean => {
    const starts = filledCells(row).map((cell) => cell.slice(0, 2).toLowerCase());
    return new Set(starts.slice(0, 3)).size < Math.min(3, starts.length);
  };
  return shareOf(rows, hasTwins) >= 0.4;
}

/** `Animals, Fruits` or `Easy, Hard`. */
function namesGroups(names: string[]): boolean {
  return shareOf(names, (name) => /s$/i.test(name) || LEVELS.test(name)) > 0.5;
}

/** Nothing sets its first row apart, so leaving that out would more likely lose words. */
function isUnheaded({ names, rows: [first], table }: Sample): boolean {
  const top = first ? filledCells(first) : [];
  const isTypedRun = table.separator?.joinsWords && first?.cells[1]?.startsWith(" ");
  return !names && !namesGroups(top) && Boolean(isTypedRun || top.every((cell) => caseOf(cell) === "small"));
}

/** `1. | because | 6. | again`: numbers and words take turns, and the second numbers follow the first. */
function areNumberedColumns({ columns, isWhole }: Sample): boolean {
  const [numbers, , later] = columns;
  const takeTurns = columns.length >= 4 && columns.every(({ kind }, at) => kind === (at % 2 === 0 ? "number" : "text"));
  return (
    isWhole &&
    takeTurns &&
    Number.parseInt(later?.cells[0] ?? "", 10) === Number.parseInt(numbers?.cells.at(-1) ?? "", 10) + 1
  );
}
