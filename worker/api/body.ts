import { LIMITS } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";

const MOST_DISCARDED_BYTES = 8 * LIMITS.bodyBytes;
const LONGEST_DISCARD = 200;

/**
 * The request, with a body known to be within the limit. Hono's body-limit middleware would open every body as a
 * stream, which a guess feels, and would leave a refused one half read.
 */
export async function limited(request: Request): Promise<Body> {
  const length = request.headers.has("Transfer-Encoding") ? null : request.headers.get("Content-Length");
  if (Number(length) > LIMITS.bodyBytes) throw tooLarge();
  if (length !== null || !request.body) return request;

  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  if (await endsWithin(LIMITS.bodyBytes, reader, (chunk) => chunks.push(chunk))) return new Response(new Blob(chunks));

  // Under `wrangler dev` a half-read body fails the next request, so the rest gets a moment to pass.
  await Promise.race([endsWithin(MOST_DISCARDED_BYTES, reader).catch(() => {}), scheduler.wait(LONGEST_DISCARD)]);
  throw tooLarge();
}

async function endsWithin(
  limit: number,
  reader: ReadableStreamDefaultReader,
  keep?: (chunk: Uint8Array) => void,
): Promise<boolean> {
  for (let size = 0; size <= limit; ) {
    const { done, value } = await reader.read();
    if (done) return true;
    size += value.length;
    keep?.(value);
  }
  return false;
}

function tooLarge(): Refusal {
  return new Refusal({ reason: "body_too_large", most: LIMITS.bodyBytes });
}
