import { isUtf8 } from "node:buffer";
import { open, readFile } from "node:fs/promises";
import * as v from "valibot";
import { ListSummarySchema } from "../core/lists/catalogue.ts";
import { idInKey } from "../core/lists/ids.ts";
import type { Item } from "./kv.ts";

/*
 * A backup is UTF-8 text: a version line, a line of JSON for each list, and an end line, which shows that none is missing.
 * A list is its KV key, its metadata and its value, as `text` or, if that is not UTF-8, as `base64`.
 */
const SIGNATURE = "#hangword-backup ";
const VERSION = 1;
const END = "#end";

const Metadata = v.looseObject({ ...ListSummarySchema.entries, origin: v.picklist(["operator", "visitor"]) });
const Key = v.pipe(
  v.string(),
  v.check((name) => idInKey(name) !== undefined),
);
const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ key: Key, metadata: v.optional(Metadata), text: v.string() }),
    v.object({ key: Key, base64: v.pipe(v.string(), v.base64()) }),
  ]),
);

export async function* linesOfBackup(items: AsyncIterable<Item>): AsyncIterable<string> {
  yield `${SIGNATURE}${VERSION}\n`;
  for await (const { name, metadata, value } of items) {
    const contents = isUtf8(value) ? { metadata, text: String(value) } : { base64: value.toString("base64") };
    yield `${JSON.stringify({ key: name, ...contents })}\n`;
  }
  yield `${END}\n`;
}

/** Whether writing a backup here would destroy something else. */
export async function isOtherFile(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  if (!file) return false;
  try {
    const { bytesRead, buffer } = await file.read({ length: SIGNATURE.length });
    return bytesRead > 0 && buffer.toString("utf8", 0, bytesRead) !== SIGNATURE;
  } catch {
    return true;
  } finally {
    await file.close();
  }
}

/** Every list in a backup, or an error if any part of it is wrong. */
export async function readBackup(path: string): Promise<Item[]> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(code === "ENOENT" ? `There is no file ${path}.` : `Cannot read ${path} as a file.`);
  });
  const [first = "", ...lines] = linesIn(bytes);
  if (!first.startsWith(SIGNATURE)) {
    throw new Error(`${path} was not made by "hangword words backup". To store a word file, use "words push".`);
  }
  if (Number(first.slice(SIGNATURE.length)) > VERSION) throw new Error(`${path} is from a newer version of Hangword.`);
  if (lines.pop() !== END) throw new Error(`${path} is cut short. Nothing was restored.`);

  return lines.map((text, at) => {
    const { success, output: line } = v.safeParse(Line, text);
    if (!success) throw new Error(`Line ${at + 2} of ${path} is damaged. Nothing was restored.`);
    if ("base64" in line) return { name: line.key, value: Buffer.from(line.base64, "base64") };
    return { name: line.key, metadata: line.metadata, value: Buffer.from(line.text) };
  });
}

/** Line by line, since a whole backup can be longer than a string may be. Trimming also drops a CR and a BOM. */
function* linesIn(bytes: Buffer): Iterable<string> {
  for (let start = 0; start < bytes.length; ) {
    const next = bytes.indexOf("\n", start) + 1 || bytes.length;
    const line = bytes.toString("utf8", start, next).trim();
    if (line) yield line;
    start = next;
  }
}
