import { unzipSync } from "fflate";
import { LIMITS } from "../../base/limits.ts";
import { Refusal } from "../../base/refusal.ts";

/** The text of a file inside a workbook or a document, by its path. */
export type Parts = (path: string) => string | undefined;

/** Pictures, fonts and the like stay packed. */
const NEEDED = /^(?:xl\/.*\.(?:xml|rels)|word\/(?:document\d?|styles)\.xml|(?:content|settings)\.xml)$/;

export function unpack(bytes: Uint8Array): Parts {
  if (bytes.length > LIMITS.workbookBytes) throw tooLarge();
  let unpackedBytes = 0;
  // Measured first, since a few kilobytes can unpack to gigabytes. fflate never writes past a declared size.
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (NEEDED.test(name)) unpackedBytes += originalSize;
      return false;
    },
  });
  if (unpackedBytes > LIMITS.unpackedWorkbookBytes) throw tooLarge();

  const files = new Map(Object.entries(unzipSync(bytes, { filter: ({ name }) => NEEDED.test(name) })));
  return (path) => (files.has(path) ? new TextDecoder().decode(files.get(path)) : undefined);
}

export function tooLarge(): Refusal {
  return new Refusal({ reason: "workbook_too_large" });
}
