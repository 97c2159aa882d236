import type { Context } from "hono";
import { Refusal } from "../../core/base/refusal.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { hashKey } from "../bearer-keys.ts";
import type { AppEnv } from "./env.ts";
import { networkOf } from "./network.ts";
import { checkPassphrase, offeredPassphrase, staffKeyIn } from "./staff.ts";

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
export function requireKey({ req }: Context<AppEnv>, reason: "no_owner_key" | "no_host_key" | "no_player_key"): string {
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
