import { createHash } from "node:crypto";
import { operatorListsIn, packCatalogue } from "../core/lists/catalogue.ts";
import { CATALOGUE_KEY, kvKeyOf, LIST_PREFIX } from "../core/lists/ids.ts";
import { SHIPPED, shippedList } from "../core/lists/shipped.ts";
import type { ListSummary, WordList } from "../core/lists/word-list.ts";
import type { Kv, Metadata } from "./kv.ts";

export function kvItem(id: string, list: WordList): { key: string; value: string; metadata: Metadata } {
  const digest = createHash("sha256").update(list.bytes).digest("base64url");
  const metadata = { ...list.summary(id), origin: list.label.origin, digest };
  return { key: kvKeyOf(id), value: new TextDecoder().decode(list.bytes), metadata };
}

/** Stores the shipped lists that are missing or outdated, never over an operator's own. Returns how many. */
export async function seedShippedLists(kv: Kv): Promise<number> {
  const stored = new Map((await kv.keys(LIST_PREFIX)).map((key) => [key.name, key]));
  const due = SHIPPED.map(({ id }) => kvItem(id, shippedList(id) as WordList)).filter(({ key, metadata }) => {
    const present = stored.get(key);
    return !present || (present.metadata?.origin === "shipped" && present.metadata.digest !== metadata.digest);
  });
  if (due.length > 0) await kv.put(due);
  return due.length;
}

/**
 * Enters a list in the page's picker, or with no summary takes it out. KV may be a minute behind,
 * so the rest is gathered both from the old catalogue and from the keys, and either repairs the other.
 */
export async function updateCatalogue(kv: Kv, id: string, summary?: ListSummary): Promise<void> {
  const catalogued = operatorListsIn(String((await kv.get(CATALOGUE_KEY)) ?? ""));
  const stored = (await kv.keys(LIST_PREFIX)).flatMap(({ metadata }) =>
    metadata?.origin === "operator" ? metadata : [],
  );
  const lists = new Map([...stored, ...catalogued].map((list) => [list.id, list]));
  if (summary) lists.set(id, summary);
  else lists.delete(id);
  await kv.put([{ key: CATALOGUE_KEY, value: packCatalogue([...lists.values()]) }]);
}
