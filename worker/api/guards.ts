import type { Context } from "hono";
import { expandIPv6 } from "hono/utils/ipaddr";
import { Refusal } from "../../core/base/refusal.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { hashKey } from "../crypto.ts";
import type { AppEnv } from "./env.ts";

const MAPPED_IPV4 = "0000:0000:0000:0000:0000:ffff:";

export function requireSharing(
  { env }: Context<AppEnv>,
  reason: "sharing_disabled" | "rooms_disabled" = "sharing_disabled",
): void {
  if (String(env.SHARING).trim().toLowerCase() === "off") throw new Refusal({ reason });
}

/** The limiter is optional and approximate, so its own failure does not stop a teacher. */
export async function requireWriteAllowance(
  { env, req }: Context<AppEnv>,
  reason: "rate_limited" | "too_many_rooms" = "rate_limited",
): Promise<void> {
  const key = networkOf(req.header("CF-Connecting-IP") ?? "unknown");
  const verdict = await env.LIST_WRITES?.limit({ key }).catch(() => undefined);
  if (verdict?.success === false) throw new Refusal({ reason });
}

/** Before a new list or room. Each try at the passphrase spends the allowance, so that it cannot be guessed quickly. */
export async function requireMaker(c: Context<AppEnv>, reason?: "too_many_rooms"): Promise<void> {
  const staffKey = staffKeyIn(c.env);
  const offered = staffKey && offeredPassphrase(c.req.header("Authorization"));
  await requireWriteAllowance(c, reason);
  if (staffKey && offered) await checkPassphrase(offered, staffKey);
}

/** The key in the request's Authorization header. `reason` is for a request that has none. */
export function requireKey(
  { req }: Context<AppEnv>,
  reason: "no_owner_key" | "no_host_key" | "no_player_key" | "no_home_key",
): string {
  const key = /^Bearer +(\S+)$/i.exec(req.header("Authorization") ?? "")?.[1];
  if (!key) throw new Refusal({ reason });
  return key;
}

/** The key is the Authorization header's, unless one is given. */
export async function requireOwner(
  c: Context<AppEnv>,
  { label: { ownerHash } }: WordList,
  key?: string,
): Promise<void> {
  if (!ownerHash) throw new Refusal({ reason: "no_owner" });
  const offered = key ?? requireKey(c, "no_owner_key");
  if (ownerHash !== (await hashKey(offered))) throw new Refusal({ reason: "wrong_owner_key" });
}

/** What one allowance is counted for. A single home or phone has a whole IPv6 /64, and can use any address in it. */
function networkOf(address: string): string {
  if (!address.includes(":")) return address;
  const full = expandIPv6(address.toLowerCase());
  return full.startsWith(MAPPED_IPV4) ? full : `${full.split(":", 4).join(":")}::/64`;
}

/** The server's passphrase, if it has one. */
function staffKeyIn({ STAFF_KEY }: { STAFF_KEY?: string }): string | undefined {
  return comparable(String(STAFF_KEY ?? "")) || undefined;
}

/** Unlike the other keys, a passphrase may have spaces. */
function offeredPassphrase(authorization = ""): string {
  const offered = /^Bearer +(.+)$/i.exec(authorization)?.[1];
  if (!offered) throw new Refusal({ reason: "no_staff_key" });
  return offered;
}

/** A browser cannot put most letters into a header, so the passphrase may also come percent-encoded. */
async function checkPassphrase(offered: string, staffKey: string): Promise<void> {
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
