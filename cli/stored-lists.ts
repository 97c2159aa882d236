import { createHash } from "node:crypto";
import { countOf } from "../core/base/text.ts";
import { unpackList } from "../core/lists/format.ts";
import { idInKey, kvKeyOf, LIST_PREFIX } from "../core/lists/ids.ts";
import { SHIPPED, shippedList } from "../core/lists/shipped.ts";
import type { WordList } from "../core/lists/word-list.ts";
import { batchesOf, type Item, type Kv, type StoredKey } from "./kv.ts";

export function kvItem(id: string, list: WordList): Required<Item> {
  const digest = createHash("sha256").update(list.bytes).digest("base64url");
  const metadata = { ...list.summary(id), origin: list.label.origin, digest };
  return { name: kvKeyOf(id), value: Buffer.from(list.bytes), metadata };
}

export function idOf({ name }: StoredKey): string {
  return idInKey(name) ?? name;
}

/** The shipped lists come with the program, and the other keys hold no list. */
export function isOwnList({ name, metadata }: StoredKey): boolean {
  return idInKey(name) !== undefined && metadata?.origin !== "shipped";
}

export function isShippedCopy(value: Buffer): boolean {
  try {
    return unpackList(value).header.origin === "shipped";
  } catch {
    return false;
  }
}

/** A visitor's list has a small limit and is always text, so many fit in one request. */
export function isSmall({ metadata }: StoredKey): boolean {
  return metadata?.origin === "visitor";
}

/** Leaves out a list that is not there, or whose value is lost. */
export async function* withValues(kv: Kv, keys: StoredKey[]): AsyncIterable<Item> {
  for (const { name, metadata } of keys.filter((key) => !isSmall(key))) {
    const value = await kv.get(name);
    if (value) yield { name, metadata, value };
  }
  for (const batch of batchesOf(keys.filter(isSmall))) {
    console.error(`Reading ${countOf(batch.length, "list")} by visitors…`);
    const texts = await kv.getTexts(batch.map(({ name }) => name));
    for (const [at, { name, metadata }] of batch.entries()) {
      const text = texts[at];
      if (text) yield { name, metadata, value: Buffer.from(text) };
    }
  }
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
