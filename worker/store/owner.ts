import { base64url } from "jose";
import type { WordList } from "../../core/lists/word-list.ts";

export function newOwnerKey(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(24)));
}

/** The key is 192 random bits, so a plain hash is enough, and comparing hashes leaks nothing through timing. */
export async function hashOwnerKey(ownerKey: string): Promise<string> {
  return base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(ownerKey))));
}

export async function isOwner(list: WordList, ownerKey: string): Promise<boolean> {
  return list.label.ownerHash === (await hashOwnerKey(ownerKey));
}
