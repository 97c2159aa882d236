import { Refusal } from "../../base/refusal.ts";
import { unreadable } from "../decode/foreign.ts";
import { unpack } from "../decode/zip.ts";
import type { ReadOptions } from "../options.ts";
import { documentTable } from "./document.ts";
import type { Table } from "./table.ts";
import { workbookTable } from "./workbook.ts";

/** An Excel workbook or a Word document. Undefined for any other kind of zip. */
export function officeTable(bytes: Uint8Array, options: ReadOptions): Table | undefined {
  try {
    const parts = unpack(bytes);
    if (parts("xl/workbook.xml")) return workbookTable(parts, options);
    // Word on the web sometimes numbers the file.
    const document = parts("word/document.xml") ?? parts("word/document2.xml");
    return document ? documentTable(document, options) : undefined;
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable("damaged_zip");
  }
}
