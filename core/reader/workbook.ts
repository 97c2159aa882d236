import { type Unzipped, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/universal";
import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import { unreadable } from "./foreign.ts";
import { literalSeparator } from "./separator.ts";
import type { Table } from "./split.ts";

/** The library makes room for every cell up to the farthest one, even where the sheet is empty. */
const MOST_CELLS = 5_000_000;

/** The first sheet of an .xlsx file, or undefined for any other kind of zip. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table | undefined> {
  try {
    const parts = unpack(bytes);
    if (!parts["xl/workbook.xml"]) return undefined;
    // Packed again without compression, so that the library unpacks nothing that was not measured.
    const sheet = await readSheet(new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]));
    const rows = sheet
      .map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) }))
      .filter(({ cells }) => cells.some(Boolean) && !/^#./.test(cells[0] ?? ""));
    return { rows, separator: { ...literalSeparator("\t"), name: "" }, ignoredColumns: [], cleanUps: [] };
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable("damaged_zip");
  }
}

function unpack(bytes: Uint8Array): Unzipped {
  const tooLarge = new Refusal({ reason: "workbook_too_large" });
  if (bytes.length > LIMITS.workbookBytes) throw tooLarge;

  const isNeeded = (name: string): boolean => /^xl\/.*\.(?:xml|rels)$/.test(name);
  let unpackedBytes = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isNeeded(name)) unpackedBytes += originalSize;
      return false;
    },
  });
  if (unpackedBytes > LIMITS.unpackedWorkbookBytes) throw tooLarge;

  const parts = unzipSync(bytes, { filter: ({ name }) => isNeeded(name) });
  for (const [name, xml] of Object.entries(parts)) {
    if (name.includes("worksheets/") && cellsSpanned(new TextDecoder().decode(xml)) > MOST_CELLS) throw tooLarge;
  }
  return parts;
}

function cellsSpanned(xml: string): number {
  let [columns, rows] = [1, 1];
  for (const [, letters = "", digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(digits));
  }
  return columns * rows;
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
}
