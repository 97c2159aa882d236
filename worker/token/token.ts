import { base64url, CompactEncrypt, compactDecrypt } from "jose";
import { LIMITS } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";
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

/** Finished keys only: a promise made in one request may not be awaited in another. */
const sealingKeys = new Map<string, CryptoKey[]>();

async function deriveKey(secret: string, purpose: string, cipher: "AES-GCM" | "AES-CTR"): Promise<CryptoKey> {
  const material = await crypto.subtle.importKey("raw", encoder.encode(secret), "HKDF", false, ["deriveKey"]);
  const hkdf = { name: "HKDF", hash: "SHA-256", salt: encoder.encode("hangword"), info: encoder.encode(purpose) };
  return crypto.subtle.deriveKey(hkdf, material, { name: cipher, length: 256 }, false, ["encrypt", "decrypt"]);
}

export async function sealingKey(secret: string, version: number): Promise<CryptoKey> {
  const byVersion = sealingKeys.get(secret) ?? [];
  byVersion[version] ??= await deriveKey(secret, `token/${version}`, "AES-GCM");
  sealingKeys.set(secret, byVersion);
  return byVersion[version];
}

/** Numbers that look random without the secret, and are always the same for one purpose. */
export async function secretNumbers(secret: string, purpose: string, count: number): Promise<Uint16Array> {
  const key = await deriveKey(secret, purpose, "AES-CTR");
  const counter = { name: "AES-CTR", counter: new Uint8Array(16), length: 64 };
  return new Uint16Array(await crypto.subtle.encrypt(counter, key, new Uint16Array(count)));
}
