import { base64url } from "jose";

const REVISION_BYTES = 12;

const revisions = new WeakMap<Uint8Array, string>();

/** A digest of what is stored, so that lists from any release have one. */
export async function revisionOf(bytes: Uint8Array): Promise<string> {
  const revision =
    revisions.get(bytes) ??
    base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, REVISION_BYTES));
  revisions.set(bytes, revision);
  return revision;
}
