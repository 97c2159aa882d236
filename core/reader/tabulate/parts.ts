import { Refusal } from "../../base/refusal.ts";
import { excerpt } from "../../base/text.ts";
import type { ReadOptions } from "../options.ts";
import { filledCells, isFilled, MOST_COLUMNS, type Row, skippedRow, type Table, tableOf, textOf } from "./table.ts";

// Files that hold several tables: which are read, and how they are put together.

export interface Sheet {
  name: string;
  rows: Row[];
  isActive: boolean;
}

/** The sheet that is asked for, or else the one that was open when the workbook was saved. */
export function sheetsTable(all: Sheet[], { sheet, allParts }: ReadOptions): Table {
  const sheets = all.filter(({ rows }) => rows.length > 0);
  const names = sheets.map(({ name }) => excerpt(name));
  const chosen =
    sheet === undefined
      ? (sheets.find(({ isActive }) => isActive) ?? sheets[0])
      : (sheets[names.indexOf(excerpt(sheet))] ?? sheets[Number(sheet) - 1]);
  if (sheet !== undefined && !chosen) throw new Refusal({ reason: "no_such_sheet", sheets: names });
  const rows = allParts ? sheets.flatMap(({ rows }) => rows) : (chosen?.rows ?? []);

  // As in a text file. But a cell can be typed in no other way, so `#hashtag` is a word.
  const isComment = ({ cells: [first = ""] }: Row): boolean => /^#+ /.test(first);
  const table = tableOf(
    "workbook",
    rows.filter((row) => !isComment(row)),
    {
      sheets: { names, read: chosen && !allParts ? excerpt(chosen.name) : undefined },
      skipped: rows.filter(isComment).map((row) => skippedRow(row, "comment")),
    },
  );
  const unread = (allParts ?? sheet) === undefined && sheets.find((other) => other !== chosen)?.rows.at(-1);
  if (unread) table.doubts.push({ code: "other_parts", example: excerpt(textOf(unread)), options: { allParts: true } });
  return table;
}

/** The first table, and below it each later one that has the same header. `unread` are the others. */
export function joinTables([first = [], ...later]: Row[][], takesAll = false): { rows: Row[]; unread: Row[][] } {
  // A row of one cell above it is a caption. Markdown needs a header, so a table that has none is given an empty one.
  const headerOf = (rows: Row[]): Row | undefined =>
    rows[0] && isFilled(rows[0]) ? rows.slice(0, 2).find((row) => filledCells(row).length > 1) : undefined;
  const header = headerOf(first);
  const [read, unread] = [[first], [] as Row[][]];
  for (const rows of later) {
    const own = headerOf(rows);
    const places = header && own && placesIn(header.cells, own.cells);
    if (places) {
      header.standsOut = true;
      read.push(rows.filter((row) => row !== own).map((row) => moved(row, places)));
    } else (takesAll || (!header && !own) ? read : unread).push(rows);
  }
  return { rows: read.flat(), unread };
}

/** Where a later table's columns go, if the first has all its names. That of the words may be a topic, and differ. */
function placesIn(firstNames: string[], names: string[]): number[] | undefined {
  if (Math.max(firstNames.length, names.length) > MOST_COLUMNS) return undefined;
  const plain = (name = ""): string => name.trim().toLowerCase();
  const places = names.map((name, at) =>
    at === 0 || plain(name) === plain(firstNames[at]) ? at : firstNames.map(plain).indexOf(plain(name)),
  );
  return places.includes(-1) || new Set(places).size < places.length ? undefined : places;
}

function moved(row: Row, places: number[]): Row {
  if (places.length !== row.cells.length) return row;
  const cells = Array.from({ length: Math.max(...places) + 1 }, (_, place) => row.cells[places.indexOf(place)] ?? "");
  return { ...row, cells };
}
