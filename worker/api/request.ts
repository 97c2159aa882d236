import type { Context } from "hono";
import type { GenericSchema, InferOutput } from "valibot";
import { Refusal } from "../../core/base/refusal.ts";
import { validate } from "../../core/contract/validate.ts";
import { shippedLexicon } from "../../core/lists/shipped-files.ts";
import { ReadOptionsSchema } from "../../core/reader/options.ts";
import { type Reading, readWordFile } from "../../core/reader/read.ts";
import { limited } from "./body.ts";

/** What HTTP clients make of an object or of bytes when they are not told how to send them. It would read as words. */
const GARBLED = [
  /^\[object [A-Z]\w*\]/,
  /^\{(?:\}$|"type":"Buffer",|"0":\d+,)/,
  /^b['"][^\n]*\\[nx]/,
  /^(?:(?:title|language)=[^\s&]*&)+words(?:=|%5B)|^words(?:%5B|=[^\s&]*&\w+=)/,
];

const decoder = new TextDecoder();

/** Reads JSON whatever the Content-Type says, so that a bare `curl -d` works. No body is an empty object. */
export async function jsonBody<Schema extends GenericSchema>(c: Context, schema: Schema): Promise<InferOutput<Schema>> {
  const text = await (await limited(c.req.raw)).text();
  return validate(schema, text.trim() ? parseObject(text) : {});
}

export async function fileBody(c: Context): Promise<Uint8Array> {
  if (c.req.header("Content-Type")?.startsWith("multipart/")) throw new Refusal({ reason: "form_upload" });
  const bytes = new Uint8Array(await (await limited(c.req.raw)).arrayBuffer());
  const start = decoder.decode(bytes.subarray(0, 300));
  if (GARBLED.some((pattern) => pattern.test(start))) throw new Refusal({ reason: "garbled_upload" });
  return (start.startsWith('"') && unquoted(bytes)) || bytes;
}

/** A generated client that is given a file's text sends it as one JSON string, whatever the content type says. */
function unquoted(bytes: Uint8Array): Uint8Array | undefined {
  try {
    return new TextEncoder().encode(JSON.parse(decoder.decode(bytes)));
  } catch {
    return undefined;
  }
}

export async function wordFileBody(c: Context): Promise<Reading> {
  const options = validate(ReadOptionsSchema, c.req.query());
  return readWordFile(await fileBody(c), options, { lexicon: shippedLexicon() });
}

function parseObject(text: string): unknown {
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
  } catch {
    // The parser's own message would quote the body.
  }
  throw new Refusal({ reason: "not_json" });
}
