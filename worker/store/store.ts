import { Refusal } from "../../core/base/refusal.ts";
import { operatorListsIn } from "../../core/lists/catalogue.ts";
import { CATALOGUE_KEY, isListId, isSharedId, kvKeyOf } from "../../core/lists/ids.ts";
import { SHIPPED, shippedList } from "../../core/lists/shipped.ts";
import { openStoredValue } from "../../core/lists/stored-value.ts";
import type { ListSummary, WordList } from "../../core/lists/word-list.ts";
import type { Env } from "../api/env.ts";
import { ListCache, type Loaded } from "./cache.ts";
import { keeperOf } from "./keepers.ts";
import { reading } from "./kv.ts";

const cache = new ListCache();

/** A list to play from: the cached one, else KV's, else an older copy or the bundled one. */
export async function loadList(env: Env, id: string): Promise<Loaded> {
  const cached = cache.get(id, Date.now());
  if (cached?.isFresh) return cached.loaded;
  try {
    return await opened(id, await bytesToPlay(env, id));
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "no_dictionary") throw error;
    const fallback = cached?.loaded ?? bundled(id);
    if (!fallback) throw error;
    console.warn(`Playing from a fallback copy of a list. ${error.message}`);
    return fallback;
  }
}

/** A list as its owner last left it, however far behind KV is. */
export async function loadLatestList(env: Env, id: string): Promise<WordList> {
  return (isSharedId(id) ? await opened(id, await keeperOf(env, id).read()) : await loadList(env, id)).list;
}

/** The shipped lists, replaced by and then followed by the operator's. */
export async function loadCatalogue(kv: KVNamespace): Promise<ListSummary[]> {
  const stored = await kv.get(CATALOGUE_KEY).catch(() => console.warn("The catalogue of lists could not be read."));
  const lists = [...SHIPPED, ...operatorListsIn(stored ?? "")];
  return [...new Map(lists.map((list) => [list.id, list])).values()];
}

export async function createList(env: Env, id: string, list: WordList): Promise<void> {
  await keeperOf(env, id).create(list.bytes);
  cache.set(id, { list, source: "kv" }, Date.now());
}

/** False if the list is no longer at that revision. */
export async function replaceList(env: Env, id: string, list: WordList, revision?: string): Promise<boolean> {
  const isSaved = await keeperOf(env, id).replace(list.bytes, revision);
  if (isSaved) cache.set(id, { list, source: "kv" }, Date.now());
  return isSaved;
}

export async function deleteList(env: Env, id: string, revision?: string): Promise<boolean> {
  const isDeleted = await keeperOf(env, id).delete(revision);
  cache.delete(id);
  return isDeleted;
}

/** A shared list that KV lacks may be on its way there. */
async function bytesToPlay(env: Env, id: string): Promise<Uint8Array | null> {
  const value = isListId(id) ? await reading(() => env.WORDS.get(kvKeyOf(id), "arrayBuffer")) : null;
  if (value) return new Uint8Array(value);
  return env.LISTS && isSharedId(id) ? keeperOf(env, id).read() : null;
}

async function opened(id: string, bytes: Uint8Array | null): Promise<Loaded> {
  const loaded: Loaded | undefined = bytes ? { list: await openStoredValue(id, bytes), source: "kv" } : bundled(id);
  if (!loaded) {
    cache.delete(id);
    throw new Refusal({ reason: "list_not_found" });
  }
  cache.set(id, loaded, Date.now());
  return loaded;
}

function bundled(id: string): Loaded | undefined {
  const list = shippedList(id);
  return list && { list, source: "bundled" };
}
