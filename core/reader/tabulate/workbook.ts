import { excerpt } from "../../base/text.ts";
import { walkXml } from "../decode/xml.ts";
import { type Parts, tooLarge } from "../decode/zip.ts";
import type { ReadOptions } from "../options.ts";
import { isFilled, type Row, skippedRow, type Table, tableOf, textOf } from "./table.ts";
import { type CellText, cellTextIn } from "./workbook-cells.ts";

/** Excel's own limits. A file that goes beyond them was not made by a spreadsheet. */
const [MOST_ROWS, MOST_COLUMNS] = [1_048_576, 16_384];
/** A row takes room up to its last filled cell, however empty it is before that. */
const MOST_CELLS = 5_000_000;

/** The first sheet of an .xlsx file that is shown and has anything on it, or all of them. */
export function workbookTable(parts: Parts, { allParts }: ReadOptions): Table {
  const cellText = cellTextIn(parts);
  const budget = { cells: MOST_CELLS };
  const sheets = [...sheetPaths(parts)].map((path) => rowsOn(parts(path) ?? "", cellText, budget));
  const [first = [], ...others] = sheets.filter(({ length }) => length > 0);
  const rows = allParts ? [first, ...others].flat() : first;

  // As in a text file. But a cell can be typed in no other way, so `#hashtag` is a word.
  const isComment = ({ cells: [first = ""] }: Row): boolean => /^#+ /.test(first);
  const table = tableOf(
    "workbook",
    rows.filter((row) => !isComment(row)),
  );
  table.skipped = rows.filter(isComment).map((row) => skippedRow(row, "comment"));
  const unread = allParts === undefined && others[0]?.at(-1);
  if (unread) table.doubts.push({ code: "other_parts", example: excerpt(textOf(unread)), options: { allParts: true } });
  return table;
}

function sheetPaths(parts: Parts): Set<string> {
  const targets = new Map<string | undefined, string | undefined>();
  walkXml(parts("xl/_rels/workbook.xml.rels") ?? "", {
    open: (name, attribute) => name === "Relationship" && targets.set(attribute("Id"), attribute("Target")),
  });
  const paths = new Set<string>();
  walkXml(parts("xl/workbook.xml") ?? "", {
    open(name, attribute) {
      const target =
        name === "sheet" && (attribute("state") ?? "visible") === "visible" && targets.get(attribute("id"));
      if (target) paths.add(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    },
  });
  return paths;
}

/** Only filled cells take room, so a far cell that is merely coloured costs nothing. */
function rowsOn(xml: string, cellText: CellText, budget: { cells: number }): Row[] {
  const rows: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell = { column: -1, type: "", style: 0, value: "" };
  walkXml(xml, {
    open(name, attribute) {
      if (name === "row") {
        row = { line: Number(attribute("r") ?? row.line + 1), cells: [] };
        if (!(row.line >= 1 && row.line <= MOST_ROWS)) throw tooLarge();
        cell.column = -1;
      } else if (name === "c") {
        const column = columnAt(attribute("r")) ?? cell.column + 1;
        if (column >= MOST_COLUMNS) throw tooLarge();
        cell = { column, type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0), value: "" };
      }
    },
    text(text, path) {
      const name = path.at(-1);
      if (name === "v" || (name === "t" && path.at(-2) !== "rPh")) cell.value += text;
    },
    close(name) {
      if (name === "c" && cell.value) {
        budget.cells -= Math.max(0, cell.column + 1 - row.cells.length);
        if (budget.cells < 0) throw tooLarge();
        while (row.cells.length < cell.column) row.cells.push("");
        row.cells[cell.column] = cellText(cell);
      } else if (name === "row" && isFilled(row)) rows.push(row);
    },
  });
  return rows;
}

/** From 0, for an address such as `AB12`. */
function columnAt(address?: string): number | undefined {
  const [letters] = /^[A-Z]+/.exec(address?.toUpperCase() ?? "") ?? [];
  return letters ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1 : undefined;
}
