import { decode } from "./decode/text.ts";
import type { ReadOptions } from "./options.ts";
import { type Contents, type Context, contentsOf, contentsOfText, type Reading, readingOf } from "./read.ts";

/** With workbooks and documents too, for the page and the command line. Their code is loaded only for a zip file. */
export async function contentsOfAny(bytes: Uint8Array, options: ReadOptions, context: Context = {}): Promise<Contents> {
  const isZip = String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
  const table = isZip ? (await import("./tabulate/office.ts")).officeTable(bytes, options) : undefined;
  return table ? contentsOf(table, options) : contentsOfText(await decode(bytes, options.encoding), options, context);
}

export async function readAnyWordFile(
  bytes: Uint8Array,
  options: ReadOptions = {},
  context: Context = {},
): Promise<Reading> {
  return readingOf(await contentsOfAny(bytes, options, context), options, context);
}
