const encoder = new TextEncoder();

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
