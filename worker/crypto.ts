import { base64url } from "jose";

export function randomNumbers(count: number): Uint32Array {
  return crypto.getRandomValues(new Uint32Array(count));
}

export function randomSeed(): number {
  const [seed = 0] = randomNumbers(1);
  return seed;
}

/** For a list's owner, a room's host or a pupil. Only its hash is stored. */
export function newKey(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(24)));
}

/** A key is long and random, so a plain hash is enough, and comparing hashes leaks nothing through timing. */
export async function hashKey(key: string): Promise<string> {
  return base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key))));
}
