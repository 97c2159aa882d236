import { base64url } from "jose";

// The keys of a list's owner, a room's host and its pupils. Only their hashes are stored.

export function newKey(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(24)));
}

/** A key is long and random, so a plain hash is enough, and comparing hashes leaks nothing through timing. */
export async function hashKey(key: string): Promise<string> {
  return base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key))));
}
