import { Refusal } from "../../core/base/refusal.ts";
import { hashKey } from "../bearer-keys.ts";

/** The server's passphrase, if it has one. */
export function staffKeyIn({ STAFF_KEY }: { STAFF_KEY?: string }): string | undefined {
  return comparable(String(STAFF_KEY ?? "")) || undefined;
}

/** Unlike the other keys, a passphrase may have spaces. */
export function offeredPassphrase(authorization = ""): string {
  const offered = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (!offered) throw new Refusal({ reason: "no_staff_key" });
  return offered;
}

/** A browser cannot put most letters into a header, so the passphrase may also come percent-encoded. */
export async function checkPassphrase(offered: string, staffKey: string): Promise<void> {
  // Hashes are compared, so that the time taken says nothing about the passphrase.
  const hashes = await Promise.all([offered, decoded(offered)].map((text) => hashKey(comparable(text))));
  if (!hashes.includes(await hashKey(staffKey))) throw new Refusal({ reason: "wrong_staff_key" });
}

/** Keyboards differ in how they compose accents and draw apostrophes, and add a space after a word. */
function comparable(passphrase: string): string {
  return passphrase.trim().replace(/[‘’]/g, "'").normalize();
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
