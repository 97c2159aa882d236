import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import * as v from "valibot";
import { ListSummarySchema } from "../core/contract/fields.ts";
import { idInKey } from "../core/lists/ids.ts";
import type { Item } from "./kv.ts";

/*
 * A backup is UTF-8 text: a line with its version and source, a line of JSON for each list, and an end line,
 * which shows that none is missing. A list is its KV key, its metadata and its value, as `text` or, if that is not
 * UTF-8, as `base64`.
 */
const FIRST_LINE = /^#hangword-backup (\d+) of (.*)/;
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

export async function* linesOfBackup(items: AsyncIterable<Item>, place: string): AsyncIterable<string> {
  yield `#hangword-backup ${VERSION} of ${place}\n`;
  for await (const { name, metadata, value } of items) {
    const contents = isUtf8(value) ? { metadata, text: String(value) } : { base64: value.toString("base64") };
    yield `${JSON.stringify({ key: name, ...contents })}\n`;
  }
  yield `${END}\n`;
}

/** The file to write a backup to, through any link. Only an earlier backup of the same place may be replaced. */
export async function backupTarget(path: string, place: string): Promise<string> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing) return path;
  if (!existing.isFile()) throw new Error(`${path} is not an ordinary file. Choose another name.`);
  if (existing.size > 0) {
    const [first = ""] = linesIn(Buffer.concat(await createReadStream(path, { end: 4096 }).toArray()));
    const from = FIRST_LINE.exec(first)?.[2];
    if (from === undefined) throw new Error(`${path} exists, and is not a backup. Choose another name.`);
    if (from !== place) throw new Error(`${path} is a backup of ${from}, and was left alone. Choose another name.`);
  }
  return realpath(path);
}

/** Every list in a backup, or an error if any part of it is wrong. */
export async function readBackup(path: string): Promise<Item[]> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(code === "ENOENT" ? `There is no file ${path}.` : `Cannot read ${path} as a file.`);
  });
  const [first = "", ...lines] = linesIn(bytes);
  const version = FIRST_LINE.exec(first)?.[1];
  if (!version) {
    throw new Error(`${path} was not made by "hangword words backup". To store a word file, use "words push".`);
  }
  if (Number(version) > VERSION) throw new Error(`${path} is from a newer version of Hangword.`);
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
