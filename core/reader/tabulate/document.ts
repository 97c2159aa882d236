import { excerpt } from "../../base/text.ts";
import type { ReadOptions } from "../options.ts";
import { type Block, blocksIn } from "./document-blocks.ts";
import { splitLines } from "./lines.ts";
import { FORM_FIELD, filledCells, isFilled, skippedRow, type Table, tableOf, textOf } from "./table.ts";
import { textTable } from "./text.ts";

/** A Word document's first table of words, or else its paragraphs as lines of text. */
export function documentTable(xml: string, options: ReadOptions): Table {
  const blocks = withoutLayoutTables(blocksIn(xml));
  const firstTable = blocks.find((block) => block.table && isFilled(block))?.table;
  return firstTable && !options.allParts
    ? oneTable(blocks.filter(isFilled), firstTable, options)
    : asText(blocks, options);
}

/** People also use a table for a box of name and date, and to set a list in columns. Those become paragraphs. */
function withoutLayoutTables(blocks: Block[]): Block[] {
  const rowCounts = new Map<number | undefined, number>();
  for (const { table } of blocks) rowCounts.set(table, (rowCounts.get(table) ?? 0) + 1);
  const flattened = blocks.flatMap((block): Block[] => {
    const cells = filledCells(block);
    if (!block.table || cells.length === 0) return [block];
    const rowCount = rowCounts.get(block.table) ?? 0;
    if (rowCount <= 2 && cells.every((cell) => FORM_FIELD.test(cell)))
      return [{ line: 0, cells: [cells.join(" ")], isHeading: true }];
    const holdsLists = rowCount === 1 && cells.some((cell) => cell.includes("\n"));
    return holdsLists ? cells.flatMap((cell) => cell.split("\n")).map((text) => ({ line: 0, cells: [text] })) : [block];
  });
  return flattened.map((block, at) => ({ ...block, line: at + 1 }));
}

function asText(blocks: Block[], options: ReadOptions): Table {
  const filled = blocks.filter(isFilled);
  const wordsStart = filled.findIndex(({ isHeading }) => !isHeading);
  const title = titleIn(filled.slice(0, wordsStart < 0 ? undefined : wordsStart));
  // As Markdown, where a heading is left out unless the headings are the words.
  const lineOf = (block: Block): string => {
    const text = block.cells.join("\t").replaceAll("\n", " ");
    return block.isHeading ? `${block === filled[0] || block === title ? "#" : "##"} ${text}` : text;
  };
  const table = textTable(splitLines(blocks.map(lineOf).join("\n")), options);
  const used = new Set(table.rows.map(({ line }) => line));
  const headings = filled
    .filter(({ isHeading, line }) => isHeading && !used.has(line))
    .map((block) => skippedRow(block, "heading"));
  return { ...table, format: "document", title: title && textOf(title), skipped: [...headings, ...table.skipped] };
}

function oneTable(blocks: Block[], wanted: number, { allParts }: ReadOptions): Table {
  const rows = blocks.filter(({ table }) => table === wanted);
  const outside = blocks.filter(({ table }) => table !== wanted);
  const title = titleIn(outside.filter(({ table, line }) => !table && line < (rows[0]?.line ?? 0)));
  const isHeading = (block: Block): boolean =>
    block === title || Boolean(block.isHeading) || FORM_FIELD.test(textOf(block));

  const table = tableOf("document", rows, { title: title && textOf(title) });
  table.skipped = outside.map((block) => skippedRow(block, isHeading(block) ? "heading" : "outside_table"));
  const unread = outside.findLast((block) => !isHeading(block));
  if (unread && allParts === undefined) {
    table.doubts.push({ code: "other_parts", example: excerpt(textOf(unread)), options: { allParts: true } });
  }
  return table;
}

/** The first paragraph that is not for the pupil to fill in, unless it is a run of words. */
function titleIn(paragraphs: Block[]): Block | undefined {
  const first = paragraphs.find((block) => !/^(?:name|date|class)\b/i.test(textOf(block)));
  return first && (first.isHeading || textOf(first).split(",").length < 3) ? first : undefined;
}
