import { type Path, walkXml } from "../decode/xml.ts";
import { MOST_COLUMNS, type Row } from "./table.ts";

/** A paragraph, as a row of one cell, or a row of a table. The paragraphs of a cell are its lines. */
export interface Block extends Row {
  /** Which table it is in, from 1. */
  table?: number;
  isHeading?: boolean;
}

/** The ids of the styles that are headings. An id is in the writer's language, and only the name is always English. */
function headingStylesIn(xml = ""): Set<string | undefined> {
  const headings = new Set<string | undefined>();
  let id: string | undefined;
  if (!xml) return headings;
  walkXml(xml, {
    open(name, attribute, path) {
      if (name === "style") id = attribute("styleId");
      const value = path.at(-2) === "style" ? (attribute("val") ?? "") : "";
      const isHeading =
        name === "name" ? /^(?:heading \d|title|subtitle)$/i.test(value) : name === "basedOn" && headings.has(value);
      if (isHeading) headings.add(id);
    },
  });
  return headings;
}

export function blocksIn(xml: string, styles?: string): Block[] {
  const headingStyles = headingStylesIn(styles);
  const blocks: Block[] = [];
  let [tableCount, width, span] = [0, 0, 1];
  let [text, isHeading, isMarked] = ["", false, false];
  let row: Block = { line: 0, cells: [] };
  // A table inside a cell is just more of that cell's text.
  const depthOf = (path: Path): number => path.filter((name) => name === "tbl").length;

  function endLine(): void {
    const line = isMarked && text.trim() ? `• ${text}` : text;
    blocks.push({ line: blocks.length + 1, cells: [line], isHeading });
    text = "";
  }

  walkXml(xml, {
    open(name, attribute, path) {
      const isInRun = path.at(-2) === "r";
      if (name === "tbl" && depthOf(path) === 1) [tableCount, width] = [tableCount + 1, 0];
      else if (name === "gridCol" && path.at(-3) === "tbl" && depthOf(path) === 1) width++;
      else if (name === "gridSpan" && depthOf(path) === 1) span = Number(attribute("val"));
      else if (name === "gridBefore" && depthOf(path) === 1) row.cells.push(...emptyCells(Number(attribute("val"))));
      else if (name === "tr" && depthOf(path) === 1) row = { line: blocks.length + 1, cells: [], table: tableCount };
      else if (name === "tblHeader") row.standsOut = !/^(?:0|false|off)$/.test(attribute("val") ?? "");
      else if (name === "pStyle") isHeading = headingStyles.has(attribute("val"));
      else if (name === "numId") isMarked = attribute("val") !== "0";
      else if (name === "noBreakHyphen") text += "-";
      else if (isInRun && ["tab", "br", "cr"].includes(name)) {
        if (name === "tab") text += depthOf(path) > 0 ? " " : "\t";
        else if (depthOf(path) > 0) text += "\n";
        else endLine();
      }
    },
    text(part, path) {
      // A text box is stored twice, and <rt> holds the reading above a Japanese word.
      const isCopy = path.includes("Fallback") || path.includes("rt") || path.includes("moveFrom");
      if (path.at(-1) === "t" && !isCopy) text += part.replace(/[\r\n\u0085\u2028\u2029]/g, " ");
    },
    close(name, path) {
      if (name === "p") {
        if (depthOf(path) > 0) text += "\n";
        else endLine();
        [isHeading, isMarked] = [false, false];
      } else if (name === "tc" && depthOf(path) === 1) {
        row.cells.push(text.trim(), ...emptyCells(span - 1));
        // A cell that spans the whole table heads a part of it.
        if (span > 1 && span >= width) row.standsOut = true;
        [text, span] = ["", 1];
      } else if (name === "tr" && depthOf(path) === 1) blocks.push(row);
    },
  });
  return blocks;
}

function emptyCells(count: number): string[] {
  return Array.from({ length: Math.min(count, MOST_COLUMNS) }, () => "");
}
