import { base64url, CompactEncrypt, compactDecrypt } from "jose";
import { LIMITS } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";
import { sealingKey } from "./keys.ts";
import type { Secrets } from "./secrets.ts";

const VERSION = 3;
const HEADER = { alg: "dir", enc: "A256GCM", v: VERSION };
/** Each version has its own key. Knowing a header by its text saves parsing it twice, which is 3% of a guess. */
const EARLIER_STARTS = [1, 2].map((v) => base64url.encode(JSON.stringify({ ...HEADER, v })));
const ALLOWED = { keyManagementAlgorithms: ["dir"], contentEncryptionAlgorithms: ["A256GCM"] };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export interface Sealed {
  /** Milliseconds since 1970; the first moment at which the token no longer opens. */
  expires: number;
  data: unknown;
}

export function invalidToken(): Refusal {
  return new Refusal({ reason: "invalid_token" });
}

/** Seals with the newest secret. `padding` adds that many bytes, for a caller whose data's length is telling. */
export async function seal(contents: Sealed, secrets: Secrets, padding = 0): Promise<string> {
  const key = await sealingKey(secrets.at(-1) ?? secrets[0], VERSION);
  const plaintext = encoder.encode(JSON.stringify(contents) + " ".repeat(padding));
  return new CompactEncrypt(plaintext).setProtectedHeader(HEADER).encrypt(key);
}

/** Opens with any of the secrets. */
export async function open(token: string, secrets: Secrets, now: number): Promise<Sealed & { version: number }> {
  if (token.length > LIMITS.tokenLength) throw invalidToken();
  const version = EARLIER_STARTS.findIndex((start) => token.startsWith(start)) + 1 || VERSION;
  for (const secret of secrets.toReversed()) {
    const opened = await compactDecrypt(token, await sealingKey(secret, version), ALLOWED).catch(() => undefined);
    if (!opened) continue;
    const { expires, data } = parse(decoder.decode(opened.plaintext));
    if (now >= expires) throw new Refusal({ reason: "expired_token" });
    return { version, expires, data };
  }
  throw invalidToken();
}

function parse(plaintext: string): Sealed {
  try {
    const { expires, data } = JSON.parse(plaintext);
    if (typeof expires === "number") return { expires, data };
  } catch {
    // The parser's own message would quote the plaintext.
  }
  throw invalidToken();
}
