import { excerpt } from "../../base/text.ts";
import type { Candidate } from "../../words/entries.ts";
import type { ReadOptions } from "../options.ts";
import type { Doubt } from "../report/doubts.ts";
import { clipped, type Row, type Table, textOf } from "../tabulate/table.ts";
import { columnsOf } from "./column.ts";
import { entryIn, exactEntryIn } from "./entry.ts";
import { cards } from "./layouts/cards.ts";
import { columns, pairs } from "./layouts/columns.ts";
import { categories, cells } from "./layouts/grids.ts";
import { LAYOUT_NAMES, type Layout, type LayoutName, type Proposal, type Sample } from "./layouts/layout.ts";
import { labelled, lines, spaces } from "./layouts/lines.ts";
import { type Choice, chooseRoles } from "./roles.ts";
import { findSections, type Sections } from "./sections.ts";

const LAYOUTS: Record<LayoutName, Layout> = { lines, spaces, cells, categories, labelled, columns, pairs, cards };

/** Enough to tell any layout, and a multiple of every card's length. */
const SAMPLE_ROWS = 60;

/** A table with a row for each entry. */
export interface Grid {
  names?: string[];
  rows: Row[];
  roles: Choice;
}

export interface Interpretation extends Omit<Sections, "body"> {
  layout: LayoutName;
  layoutReason: string;
  grid: Grid;
  /** One for each row of the grid. */
  candidates: Candidate[];
}

interface Named extends Proposal {
  name: LayoutName;
}

/** These make an entry of every piece, so there is no column to choose, and one that is named is ignored. */
const LOOSE_WORDS: LayoutName[] = ["spaces", "cells"];

/** The third stage: every layout proposes a reading, and the best wins. */
export function interpret(table: Table, options: ReadOptions): Interpretation {
  const hasOverrides = [options.split, options.column, options.clueColumn, options.emojiColumn].some(
    (one) => one !== undefined,
  );
  if (table.isExact && !hasOverrides) return asExported(table);
  const isVerbatim = options.split === "lines" || options.split === "spaces";
  const { body, ...sections } = findSections(table, {
    ...options,
    header: options.header ?? (isVerbatim ? false : undefined),
  });
  const rows = body.slice(0, SAMPLE_ROWS).map(clipped);
  const names = sections.header?.cells ?? table.names;
  const sample: Sample = {
    table,
    names,
    rows,
    columns: columnsOf(rows),
    isWhole: rows.length === body.length,
    widthAsked: Math.max(options.column ?? 0, options.clueColumn ?? 0),
  };

  const asked = options.split ?? (options.column || options.clueColumn !== undefined ? "columns" : undefined);
  const proposals = (asked ? [asked] : LAYOUT_NAMES).map((name) => ({ name, ...LAYOUTS[name](sample) }));
  // Between equals the name decides, so that their order here does not.
  const [best, second] = proposals.sort((a, b) => b.score - a.score || a.name.localeCompare(b.name)) as [Named, Named?];

  const takesHeader = best.takesHeader && options.header !== false;
  const header = takesHeader ? body[0] : sections.header;
  const grid = gridOf(best, takesHeader ? body.slice(1) : body, table, LOOSE_WORDS.includes(best.name) ? {} : options);
  const entryOf = table.isExact ? exactEntryIn : entryIn;
  const candidates = grid.rows.map((row) => entryOf(row, grid.roles));

  // Naming a column asks for the plain table, unless the layout is named too.
  const split = best.name === "columns" ? {} : { split: best.name };
  const doubts = [
    ...sections.doubts,
    ...grid.roles.doubts.map((doubt) => ({ ...doubt, options: { ...split, ...doubt.options } })),
  ];
  if (second && best.score - second.score <= 1 && second.score > 0) {
    doubts.unshift(layoutDoubt(best, second, sample, sections));
  }
  if (takesHeader && header && options.header === undefined && !doubts.some(({ code }) => code === "header")) {
    doubts.push({
      code: "header",
      example: excerpt(textOf(header)),
      isLeftOut: true,
      options: { header: false, split: "cells" },
    });
  }
  return {
    ...sections,
    header,
    layout: best.name,
    layoutReason: asked ? "as asked" : best.reason,
    grid,
    candidates,
    doubts,
  };
}

/** The page saves every list in this form, so judging it would only spend the Worker's time. */
function asExported({ names, rows }: Table): Interpretation {
  const roles = { word: 0, clue: rows.some(({ cells }) => cells[1]) ? 1 : undefined, unused: 0, doubts: [] };
  const candidates = rows.map((row) => exactEntryIn(row, roles));
  return {
    headings: [],
    doubts: [],
    layout: "columns",
    layoutReason: "it is an export",
    grid: { names, rows, roles },
    candidates,
  };
}

function gridOf({ arrange, names }: Proposal, body: Row[], table: Table, options: ReadOptions): Grid {
  const rows = arrange(body);
  return { names, rows, roles: chooseRoles(rows.slice(0, SAMPLE_ROWS), names ?? [], table.ignoredColumns, options) };
}

function layoutDoubt(
  best: Named,
  second: Named,
  { rows }: Sample,
  { hasTitleRow, header }: Omit<Sections, "body">,
): Doubt {
  // Asking for lines or spaces would otherwise bring the title back as a word.
  const options = { split: second.name, ...(hasTitleRow && { titleRow: true }), ...(header && { header: true }) };
  const example = excerpt(rows[0] ? textOf(rows[0]) : "");
  return { code: "layout", example, taken: best.name, other: second.name, options };
}
