import { Refusal } from "../../base/refusal.ts";
import { unreadable } from "../decode/foreign.ts";
import { unpack } from "../decode/zip.ts";
import type { ReadOptions } from "../options.ts";
import { documentTable } from "./document.ts";
import { blocksIn } from "./document-blocks.ts";
import { openDocumentIn } from "./open-document.ts";
import { sheetsTable } from "./parts.ts";
import type { Table } from "./table.ts";
import { sheetsInWorkbook } from "./workbook.ts";

/** A workbook or a document, of Microsoft's or in OpenDocument. Undefined for any other kind of zip. */
export function officeTable(bytes: Uint8Array, options: ReadOptions): Table | undefined {
  try {
    const parts = unpack(bytes);
    if (parts("xl/workbook.xml")) return sheetsTable(sheetsInWorkbook(parts), options);
    // Word on the web sometimes numbers the file.
    const document = parts("word/document.xml") ?? parts("word/document2.xml");
    if (document) return documentTable(blocksIn(document, parts("word/styles.xml")), options);
    const content = parts("content.xml");
    if (!content) return undefined;
    const { blocks, sheets } = openDocumentIn(content, parts("settings.xml"));
    return sheets ? sheetsTable(sheets, options) : documentTable(blocks, options);
  } catch (error) {
    throw error instanceof Refusal ? error : unreadable("damaged_zip");
  }
}
