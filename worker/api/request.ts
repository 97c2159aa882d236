import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { GenericSchema, InferOutput } from "valibot";
import { LIMITS } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { validate } from "../validate.ts";
import { ReadOptionsSchema } from "../words/file/options.ts";
import { type Defaults, type Reading, readWordFile } from "../words/file/read.ts";

const limitBody = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError(): never {
    throw new Refusal("too_large", `A request's body holds at most ${LIMITS.bodyBytes / 1024} KiB.`);
  },
});

/** The middleware opens the body as a stream, which is slow, so a body that states a small length goes past it. */
async function checkBodySize(c: Context): Promise<void> {
  const { headers } = c.req.raw;
  const isSmall =
    Number(headers.get("Content-Length") ?? Infinity) <= LIMITS.bodyBytes && !headers.has("Transfer-Encoding");
  if (!isSmall) await limitBody(c, async () => {});
}

/** Reads JSON whatever the Content-Type says, so that a bare `curl -d` works. No body is an empty object. */
export async function jsonBody<Schema extends GenericSchema>(c: Context, schema: Schema): Promise<InferOutput<Schema>> {
  await checkBodySize(c);
  const text = await c.req.raw.text();
  return validate(schema, text.trim() ? parseObject(text) : {});
}

export async function wordFileBody(c: Context, defaults?: Defaults): Promise<Reading> {
  await checkBodySize(c);
  const options = validate(ReadOptionsSchema, c.req.query());
  if (c.req.header("Content-Type")?.startsWith("multipart/")) {
    throw new Refusal("unreadable_file", "Send the file itself as the body, not a form: curl --data-binary @FILE");
  }
  return readWordFile(new Uint8Array(await c.req.arrayBuffer()), options, defaults);
}

function parseObject(text: string): unknown {
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
  } catch {
    // The parser's own message would quote the body.
  }
  throw new Refusal("invalid_request", "The body must be a JSON object.");
}
