import type { Context } from "hono";
import { Refusal } from "../../core/contract/refusal.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { isOwner } from "../store/owner.ts";
import type { AppEnv } from "./env.ts";

export function requireSharing({ env }: Context<AppEnv>): void {
  if (String(env.SHARING).trim().toLowerCase() === "off") {
    throw new Refusal(
      "sharing_disabled",
      "This server does not store lists. You can still play your words without saving.",
    );
  }
}

/** The limiter is optional and approximate, so its own failure does not stop a teacher. */
export async function requireWriteAllowance({ env, req }: Context<AppEnv>): Promise<void> {
  const key = req.header("CF-Connecting-IP") ?? "unknown";
  const verdict = await env.LIST_WRITES?.limit({ key }).catch(() => undefined);
  if (verdict?.success === false) {
    throw new Refusal("rate_limited", "Too many lists were changed from your address. Try again in a minute.");
  }
}

export async function requireOwner({ req }: Context<AppEnv>, list: WordList): Promise<void> {
  if (!list.label.ownerHash) throw new Refusal("not_owner", "This list belongs to the server, and has no owner key.");
  const ownerKey = /^Bearer +(\S+)$/i.exec(req.header("Authorization") ?? "")?.[1];
  if (!ownerKey) throw new Refusal("not_owner", 'Send the list\'s owner key as "Authorization: Bearer KEY".');
  if (!(await isOwner(list, ownerKey))) throw new Refusal("not_owner", "That is not this list's owner key.");
}
