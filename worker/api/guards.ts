import type { Context } from "hono";
import { Refusal } from "../../core/contract/refusal.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { isOwner } from "../store/owner.ts";
import type { AppEnv } from "./env.ts";

export function requireSharing({ env }: Context<AppEnv>): void {
  if (String(env.SHARING).trim().toLowerCase() === "off") throw new Refusal({ reason: "sharing_disabled" });
}

/** The limiter is optional and approximate, so its own failure does not stop a teacher. */
export async function requireWriteAllowance({ env, req }: Context<AppEnv>): Promise<void> {
  const key = req.header("CF-Connecting-IP") ?? "unknown";
  const verdict = await env.LIST_WRITES?.limit({ key }).catch(() => undefined);
  if (verdict?.success === false) throw new Refusal({ reason: "rate_limited" });
}

export async function requireOwner({ req }: Context<AppEnv>, list: WordList): Promise<void> {
  if (!list.label.ownerHash) throw new Refusal({ reason: "no_owner" });
  const ownerKey = /^Bearer +(\S+)$/i.exec(req.header("Authorization") ?? "")?.[1];
  if (!ownerKey) throw new Refusal({ reason: "no_owner_key" });
  if (!(await isOwner(list, ownerKey))) throw new Refusal({ reason: "wrong_owner_key" });
}
