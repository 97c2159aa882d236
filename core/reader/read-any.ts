import { pickWords } from "./columns.ts";
import type { ReadOptions } from "./options.ts";
import { type Defaults, finishReading, type Reading, readWordFile } from "./read.ts";

/** `readWordFile` with .xlsx too, for the page and the command line. The Worker stays free of that library. */
export async function readAnyWordFile(bytes: Uint8Array, options: ReadOptions, defaults: Defaults): Promise<Reading> {
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  const table = isZip ? await (await import("./workbook.ts")).readWorkbook(bytes) : undefined;
  if (!table) return readWordFile(bytes, options, defaults);
  return finishReading(pickWords(table, options), null, options, defaults);
}
