import { commonest, shareOf } from "../../base/sample.ts";
import { MOST_COLUMNS, type Row } from "../tabulate/table.ts";
import { type CellKind, kindOf, wordCount } from "./shape.ts";

/** What a sample of rows has in one column. */
export interface Column {
  /** From 0. */
  at: number;
  /** The filled ones. */
  cells: string[];
  kind?: CellKind;
  /** The share of rows that fill it. */
  filled: number;
  /** The share of its cells that are unlike all earlier ones. */
  distinct: number;
  /** On average. */
  words: number;
}

export function columnsOf(rows: readonly Row[]): Column[] {
  const width = Math.min(MOST_COLUMNS, Math.max(0, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => cellAt(row, at)).filter(Boolean);
    const kinds = cells.map(kindOf);
    return {
      at,
      cells,
      kind: shareOf(kinds, (kind) => kind === "text") >= 0.5 ? "text" : commonest(kinds),
      filled: cells.length / rows.length,
      distinct: new Set(cells).size / cells.length,
      words: cells.reduce((sum, cell) => sum + wordCount(cell), 0) / cells.length,
    };
  });
}

export function cellAt(row: Row | undefined, column: number | undefined): string {
  return column === undefined ? "" : (row?.cells[column]?.trim() ?? "");
}

/** A column that keeps repeating itself holds categories or articles. Under four cells, that cannot be told. */
export function isVaried({ cells, distinct }: Column): boolean {
  return cells.length < 4 || distinct > 0.5;
}
