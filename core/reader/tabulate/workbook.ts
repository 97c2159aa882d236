import { walkXml } from "../decode/xml.ts";
import { type Parts, tooLarge } from "../decode/zip.ts";
import type { Sheet } from "./parts.ts";
import { isFilled, type Row } from "./table.ts";
import { type CellText, cellTextIn } from "./workbook-cells.ts";

/** Excel's own limits. A file that goes beyond them was not made by a spreadsheet. */
const [MOST_ROWS, MOST_COLUMNS] = [1_048_576, 16_384];
/** A row takes room up to its last filled cell, however empty it is before that. */
export const MOST_CELLS = 5_000_000;

/** The sheets of an .xlsx file, without the hidden ones. */
export function sheetsInWorkbook(parts: Parts): Sheet[] {
  const targets = new Map<string | undefined, string | undefined>();
  walkXml(parts("xl/_rels/workbook.xml.rels") ?? "", {
    open: (name, attribute) => name === "Relationship" && targets.set(attribute("Id"), attribute("Target")),
  });
  const cellText = cellTextIn(parts);
  const budget = { cells: MOST_CELLS };
  const byPath = new Map<string, Omit<Sheet, "rows">>();
  let [active, place] = [0, -1];
  walkXml(parts("xl/workbook.xml") ?? "", {
    open(name, attribute) {
      if (name === "workbookView") active = Number(attribute("activeTab") ?? 0);
      if (name !== "sheet") return;
      place++;
      const target = (attribute("state") ?? "visible") === "visible" && targets.get(attribute("id"));
      const sheet = { name: attribute("name") ?? `${place + 1}`, isActive: place === active };
      if (target) byPath.set(target.startsWith("/") ? target.slice(1) : `xl/${target}`, sheet);
    },
  });
  return Array.from(byPath, ([path, sheet]) => ({ ...sheet, rows: rowsOn(parts(path) ?? "", cellText, budget) }));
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
