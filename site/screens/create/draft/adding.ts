import { inherited, withText } from "./carry-over.ts";
import {
  type Change,
  type Draft,
  newSource,
  type Source,
  TYPED,
  withFile,
  withFileBack,
  withoutFile,
  withTextAsFile,
} from "./draft.ts";
import { fingerprintOf, keepFile } from "./files.ts";
import { isMissing, type Sheet } from "./preview.ts";
import { isFileGone } from "./reading.ts";

/* What a chosen file or a big paste does to a draft. Either may be one that the browser had lost. */

export interface Chosen {
  name: string;
  bytes: Uint8Array;
}

/** New files together take the place of what was there, unless a lost one comes back with them. */
export async function addingFiles(files: Chosen[], sheets: Sheet[], draft: Draft): Promise<Change> {
  const chosen = files.map((file) => {
    const copies = copiesOf(file.bytes, sheets);
    return { file, restore: restoring(file.bytes, copies), earlier: replacedAndLost(copies) };
  });
  const fresh = chosen.filter(({ restore }) => !restore);
  const sources = await Promise.all(
    fresh.map(({ file, earlier }) => (earlier ? revived(earlier.source, file) : sourceOf(file, sheets, draft))),
  );
  const unreadable = sheets.filter(
    ({ source, result }) => source.name !== undefined && result && "reason" in result && !isFileGone(result),
  );
  const superseded = fresh.flatMap(({ earlier }) => earlier ?? []);
  return (old) => {
    const restored = chosen.reduce((all, { restore }) => restore?.(all) ?? all, old);
    const tidied = [...unreadable, ...superseded].reduce((rest, { source }) => withoutFile(rest, source.id), restored);
    return sources.reduce(
      (all, source, at) => withFile(all, source, at === 0 && fresh.length === files.length),
      tidied,
    );
  };
}

/** `rest` is the text that stays in the box. */
export function addingPaste(words: string, name: string, rest: string, sheets: Sheet[]): Change {
  const bytes = new TextEncoder().encode(words);
  const restore = restoring(bytes, copiesOf(bytes, sheets));
  if (restore) return (old) => restore(withText(old, rest, false));
  const id = keepFile(bytes);
  if (rest.trim()) return (old) => withFile(withText(old, rest, false), newSource(id, { name }), false);
  // It may be what the box held, or its next version, and then the corrections go along.
  return (old) => withTextAsFile(withText(old, words, true), id, name);
}

/** Only the very same bytes: corrections and overrides that were made for other words could silently change these. */
function copiesOf(bytes: Uint8Array, sheets: Sheet[]): Sheet[] {
  const fingerprint = fingerprintOf(bytes);
  return sheets.filter(({ source }) => source.id.endsWith(fingerprint));
}

function restoring(bytes: Uint8Array, copies: Sheet[]): Change | undefined {
  // With no result yet, the page may still be looking for it.
  const wanted = copies.findLast((sheet) => isMissing(sheet) || (!sheet.result && !sheet.source.replacedBy));
  if (!wanted) return undefined;
  const id = keepFile(bytes);
  return (old) => withFileBack(old, wanted.source.id, id);
}

/** An earlier file that she is going back to. If a copy is in use, that has the newer corrections. */
function replacedAndLost(copies: Sheet[]): Sheet | undefined {
  const isLost = ({ source, result }: Sheet): boolean => Boolean(source.replacedBy) && (!result || isFileGone(result));
  return copies.every(isLost) ? copies.at(-1) : undefined;
}

function revived(earlier: Source, { name, bytes }: Chosen): Source {
  return { ...earlier, id: keepFile(bytes), name, replacedBy: undefined };
}

async function sourceOf({ name, bytes }: Chosen, sheets: Sheet[], draft: Draft): Promise<Source> {
  const replaced = sheets.filter(({ source, rows }) => source.id !== TYPED && rows.length > 0);
  return newSource(keepFile(bytes), { ...(await inherited(bytes, replaced, draft)), name });
}
