import { createHash } from "node:crypto";
import { kvKeyOf, LIST_PREFIX } from "../core/lists/ids.ts";
import { SHIPPED, shippedList } from "../core/lists/shipped.ts";
import type { WordList } from "../core/lists/word-list.ts";
import type { Item, Kv } from "./kv.ts";

export function kvItem(id: string, list: WordList): Required<Item> {
  const digest = createHash("sha256").update(list.bytes).digest("base64url");
  const metadata = { ...list.summary(id), origin: list.label.origin, digest };
  return { name: kvKeyOf(id), value: Buffer.from(list.bytes), metadata };
}

/** Stores the shipped lists that are missing or outdated, never over an operator's own. Returns how many. */
export async function seedShippedLists(kv: Kv): Promise<number> {
  const stored = new Map((await kv.keys(LIST_PREFIX)).map((key) => [key.name, key]));
  const due = SHIPPED.map(({ id }) => kvItem(id, shippedList(id) as WordList)).filter(({ name, metadata }) => {
    const present = stored.get(name);
    return !present || (present.metadata?.origin === "shipped" && present.metadata.digest !== metadata.digest);
  });
  await kv.putAll(due);
  return due.length;
}
