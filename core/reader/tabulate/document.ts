import { excerpt } from "../../base/text.ts";
import type { ReadOptions } from "../options.ts";
import type { Block } from "./document-blocks.ts";
import { splitLines } from "./lines.ts";
import { joinTables } from "./parts.ts";
import { FORM_FIELD, filledCells, isFilled, skippedRow, type Table, tableOf, textOf } from "./table.ts";
import { textTable } from "./text.ts";

/** A document's tables of words, or else its paragraphs as lines of text. */
export function documentTable(all: Block[], options: ReadOptions): Table {
  const blocks = withoutLayoutTables(all);
  const filled = blocks.filter(isFilled);
  return filled.some(({ table }) => table) && !options.allParts ? asTable(filled, options) : asText(blocks, options);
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

function asTable(blocks: Block[], { allParts }: ReadOptions): Table {
  const tables: Block[][] = [];
  for (const [at, block] of blocks.entries()) {
    if (block.table && block.table !== blocks[at - 1]?.table) tables.push([]);
    if (block.table) tables.at(-1)?.push(block);
  }
  const { rows, unread: otherTables } = joinTables(tables);
  const leftOut = new Set(otherTables.flat());
  const outside = blocks.filter((block) => !block.table || leftOut.has(block));
  const title = titleIn(outside.filter(({ line }) => line < (rows[0]?.line ?? 0)));
  const captions = new Set(blocks.filter((block, at) => !block.table && blocks[at + 1]?.table));
  const isHeading = (block: Block): boolean =>
    block === title || captions.has(block) || Boolean(block.isHeading) || FORM_FIELD.test(textOf(block));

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
