import type { StorageCause } from "../../core/contract/reasons.ts";
import { Refusal } from "../../core/contract/refusal.ts";
import { operatorListsIn } from "../../core/lists/catalogue.ts";
import { CATALOGUE_KEY, isListId, kvKeyOf } from "../../core/lists/ids.ts";
import { SHIPPED, shippedList } from "../../core/lists/shipped.ts";
import { openStoredValue } from "../../core/lists/stored-value.ts";
import type { ListSummary, WordList } from "../../core/lists/word-list.ts";
import { ListCache, type Loaded } from "./cache.ts";

const cache = new ListCache();

/** A list to play from: the cached one, else KV's, else an older copy or the bundled one. */
export async function loadList(kv: KVNamespace, id: string): Promise<Loaded> {
  const cached = cache.get(id, Date.now());
  if (cached?.isFresh) return cached.loaded;
  try {
    return await loadFreshList(kv, id);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "no_dictionary") throw error;
    const fallback = cached?.loaded ?? bundled(id);
    if (!fallback) throw error;
    console.warn(`Playing from a fallback copy of a list. ${error.message}`);
    return fallback;
  }
}

/** The list as KV has it now. A missing one is not remembered: it may be about to arrive. */
export async function loadFreshList(kv: KVNamespace, id: string): Promise<Loaded> {
  const bytes = isListId(id) ? await read(kv, kvKeyOf(id)) : null;
  const loaded: Loaded | undefined = bytes ? { list: openStoredValue(id, bytes), source: "kv" } : bundled(id);
  if (!loaded) {
    cache.delete(id);
    throw new Refusal({ reason: "list_not_found" });
  }
  cache.set(id, loaded, Date.now());
  return loaded;
}

/** The shipped lists, replaced by and then followed by the operator's. */
export async function loadCatalogue(kv: KVNamespace): Promise<ListSummary[]> {
  const bytes = await read(kv, CATALOGUE_KEY).catch(() => null);
  const lists = [...SHIPPED, ...operatorListsIn(bytes ? new TextDecoder().decode(bytes) : "")];
  return [...new Map(lists.map((list) => [list.id, list])).values()];
}

export async function saveList(kv: KVNamespace, id: string, list: WordList): Promise<void> {
  // The metadata lets an operator survey the lists without reading each one.
  const metadata = { ...list.summary(id), origin: list.label.origin, saved: new Date().toISOString() };
  await write(() => kv.put(kvKeyOf(id), list.bytes, { metadata }));
  cache.set(id, { list, source: "kv" }, Date.now());
}

export async function deleteList(kv: KVNamespace, id: string): Promise<void> {
  await write(() => kv.delete(kvKeyOf(id)));
  cache.delete(id);
}

function bundled(id: string): Loaded | undefined {
  const list = shippedList(id);
  return list && { list, source: "bundled" };
}

async function read(kv: KVNamespace, key: string): Promise<Uint8Array | null> {
  try {
    const value = await kv.get(key, "arrayBuffer");
    return value && new Uint8Array(value);
  } catch (error) {
    throw new Refusal({ reason: "read_failed", cause: causeOf(error) });
  }
}

async function write(change: () => Promise<void>): Promise<void> {
  try {
    await change();
  } catch (error) {
    throw new Refusal({ reason: "write_failed", cause: causeOf(error) });
  }
}

function causeOf(kvError: unknown): StorageCause {
  const message = String(kvError);
  if (/quota|limit exceeded/i.test(message)) return "quota";
  return /\b429\b/.test(message) ? "busy" : "down";
}
