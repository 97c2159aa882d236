import { type Path, walkXml } from "../decode/xml.ts";
import { tooLarge } from "../decode/zip.ts";
import type { Block } from "./document-blocks.ts";
import type { Sheet } from "./parts.ts";
import { isFilled } from "./table.ts";
import { MOST_CELLS } from "./workbook.ts";

/** Comments, footnotes, deleted text, and the reading above a Japanese word. */
const ASIDES = ["annotation", "note", "tracked-changes", "ruby-text", "table-of-content"];
const HEADING_STYLE = /^(?:Title|Subtitle|Heading)/;

/** An OpenDocument text is blocks, and a spreadsheet is sheets. Both are written with the same elements. */
export function openDocumentIn(xml: string, settings = ""): { blocks: Block[]; sheets?: Sheet[] } {
  const blocks: Block[] = [];
  const sheets: Sheet[] = [];
  const parentStyles = new Map<string | undefined, string | undefined>();
  const hiddenStyles = new Set<string | undefined>();
  const active = activeSheetIn(settings);
  let [isSpreadsheet, style, text, isHeading] = [false, "", "", false];
  let row: Block = { line: 0, cells: [] };
  let sheet: Sheet | undefined;
  let [tableCount, nextLine, column, repeats, cellsLeft] = [0, 1, 0, 1, MOST_CELLS];
  const depthOf = (path: Path): number => path.filter((name) => name === "table").length;
  const isAside = (path: Path): boolean => path.some((name) => ASIDES.includes(name));

  function endLine(path: Path): void {
    if (depthOf(path) > 0) text += "\n";
    else {
      const line = path.includes("list-item") && text.trim() ? `• ${text}` : text;
      blocks.push({ line: blocks.length + 1, cells: [line], isHeading });
      text = "";
    }
  }

  // Empty cells are stored once with a count, which often reaches the sheet's edge. Only filled ones take room.
  function endCell(): void {
    const [cell, end] = [text.trim(), column + repeats];
    cellsLeft -= cell ? end - row.cells.length : 0;
    if (!(cellsLeft >= 0)) throw tooLarge();
    while (cell && row.cells.length < end) row.cells.push(row.cells.length < column ? "" : cell);
    [text, column] = ["", end];
  }

  walkXml(xml, {
    open(name, attribute, path) {
      const count = (wanted: string): number => Number(attribute(wanted) ?? 1);
      if (name === "spreadsheet") isSpreadsheet = true;
      else if (name === "style") {
        style = attribute("name") ?? "";
        parentStyles.set(style, attribute("parent-style-name"));
      } else if (name === "table-properties" && attribute("display") === "false") hiddenStyles.add(style);
      else if (isAside(path)) return;
      else if (name === "p" || name === "h") {
        const own = attribute("style-name");
        isHeading = name === "h" || HEADING_STYLE.test(parentStyles.get(own) ?? own ?? "");
      } else if (name === "s" || name === "tab") text += name === "tab" && depthOf(path) === 0 ? "\t" : " ";
      else if (name === "line-break") endLine(path);
      else if (depthOf(path) !== 1) return;
      else if (name === "table") {
        [tableCount, nextLine] = [tableCount + 1, 1];
        const title = attribute("name") ?? `${tableCount}`;
        sheet = { name: title, rows: [], isActive: title === active };
        if (!hiddenStyles.has(attribute("style-name"))) sheets.push(sheet);
      } else if (name === "table-row") {
        row = {
          line: nextLine,
          cells: [],
          table: tableCount,
          standsOut: !isSpreadsheet && path.includes("table-header-rows"),
        };
        [nextLine, column] = [nextLine + count("number-rows-repeated"), 0];
      } else if (name.endsWith("table-cell")) {
        repeats = count("number-columns-repeated");
        // A cell that spans a text's table from its first column heads a part of it, if it is alone in its row.
        if (!isSpreadsheet && column === 0 && count("number-columns-spanned") > 1) row.isHeading = true;
      }
    },
    text(part, path) {
      if ((path.includes("p") || path.includes("h")) && !isAside(path)) text += part.replace(/\s+/g, " ");
    },
    close(name, path) {
      if (isAside(path)) return;
      if (name === "p" || name === "h") endLine(path);
      else if (name.endsWith("table-cell") && depthOf(path) === 1) endCell();
      else if (name === "table-row" && depthOf(path) === 1 && isFilled(row)) {
        const standsOut = row.standsOut || (row.isHeading && row.cells.length === 1);
        if (isSpreadsheet) sheet?.rows.push(row);
        else blocks.push({ ...row, standsOut, isHeading: false });
      }
    },
  });
  return { blocks, sheets: isSpreadsheet ? sheets : undefined };
}

function activeSheetIn(settings: string): string {
  let [item, active] = ["", ""];
  if (!settings) return active;
  walkXml(settings, {
    open(_, attribute) {
      item = attribute("name") ?? "";
    },
    text(text) {
      if (item === "ActiveTable") active ||= text;
    },
  });
  return active;
}
