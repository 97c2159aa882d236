import { excerpt } from "../../words/text.ts";
import { type Path, walkXml } from "../decode/xml.ts";
import type { ReadOptions } from "../options.ts";
import { splitLines } from "./lines.ts";
import { isFilled, type Row, skippedRow, type Table, tableOf, textOf } from "./table.ts";
import { textTable } from "./text.ts";

/** A paragraph, as a row of one cell, or a row of a table. */
interface Block extends Row {
  /** Which table it is in, from 1. */
  table?: number;
  isHeading?: boolean;
}

/** A title, a line of advice and a name may stand around a table. More than that may be words. */
const USUAL_PARAGRAPHS = 3;
/** Word names its styles in the writer's language. */
const HEADING_STYLE = /^(?:title|titel|titre|t.?tulo|titolo|heading|berschrift|kop|nag|rubrik)/i;

/** A Word document's first table, or else its paragraphs as lines of text. */
export function documentTable(xml: string, options: ReadOptions): Table {
  const blocks = blocksIn(xml);
  const filled = blocks.filter(isFilled);
  const firstTable = filled.find(({ table }) => table)?.table;
  const isInFirst = ({ table }: Block): boolean => table === firstTable;
  const [top] = filled;

  if (!firstTable || options.allParts) {
    const lines = blocks.map((block) => (block.isHeading ? "" : block.cells.join("\t")));
    const table = textTable(splitLines(lines.join("\n")), options);
    const headings = filled.filter(({ isHeading }) => isHeading).map((block) => skippedRow(block, "heading"));
    return {
      ...table,
      format: "document",
      title: top?.isHeading ? textOf(top) : table.title,
      skipped: [...headings, ...table.skipped],
    };
  }

  const outside = filled.filter((block) => !isInFirst(block));
  const table = tableOf("document", filled.filter(isInFirst), { title: top && !top.table ? textOf(top) : undefined });
  table.skipped = outside.map((block) =>
    skippedRow(block, block.isHeading || block === top ? "heading" : "outside_table"),
  );
  const unread =
    outside.findLast(({ table }) => table) ?? (outside.length > USUAL_PARAGRAPHS ? outside.at(-1) : undefined);
  if (unread && options.allParts === undefined) {
    table.doubts.push({ code: "other_parts", example: excerpt(textOf(unread)), options: { allParts: true } });
  }
  return table;
}

function blocksIn(xml: string): Block[] {
  const blocks: Block[] = [];
  let tableCount = 0;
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
      if (name === "tbl" && depthOf(path) === 1) tableCount++;
      else if (name === "tr" && depthOf(path) === 1) row = { line: blocks.length + 1, cells: [], table: tableCount };
      else if (name === "tblHeader") row.standsOut = !/^(?:0|false|off)$/.test(attribute("val") ?? "");
      else if (name === "pStyle") isHeading = HEADING_STYLE.test(attribute("val") ?? "");
      else if (name === "numId") isMarked = attribute("val") !== "0";
      else if (name === "noBreakHyphen") text += "-";
      else if (isInRun && ["tab", "br", "cr"].includes(name)) {
        if (depthOf(path) > 0) text += " ";
        else if (name === "tab") text += "\t";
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
        if (depthOf(path) > 0) text += " ";
        else endLine();
        [isHeading, isMarked] = [false, false];
      } else if (name === "tc" && depthOf(path) === 1) {
        row.cells.push(text.trim());
        text = "";
      } else if (name === "tr" && depthOf(path) === 1) blocks.push(row);
    },
  });
  return blocks;
}
