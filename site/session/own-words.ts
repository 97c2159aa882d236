import { browserStore } from "../platform/storage.ts";
import type { Store } from "../platform/store.ts";
import { isObject, itemsOf } from "../storage/shapes.ts";
import type { OwnPath, OwnWords } from "./plan.ts";

function open(data: unknown): OwnWords | undefined {
  if (!isObject(data)) return undefined;
  const words = itemsOf<OwnWords["words"][number]>(data.words, ({ word }) => typeof word === "string");
  const { id, title, language } = data;
  return words.length > 0 ? { id: `${id}`, title: `${title}`, language: `${language}`, words } : undefined;
}

/** Words that are played without being saved on the server, by the address that plays them. */
const stores: Record<OwnPath, Store<OwnWords | undefined>> = {
  "/play": browserStore({ name: "words", version: 1, open }),
  "/practice": browserStore({ name: "practice", version: 1, open }),
};

/** A tab keeps to the words that it began with, whatever another tab starts meanwhile. */
const inThisTab: Partial<Record<OwnPath, OwnWords>> = {};

export function ownWordsAt(path: OwnPath): OwnWords | undefined {
  inThisTab[path] ??= stores[path].read();
  return inThisTab[path];
}

export function keepOwnWords(path: OwnPath, words: OwnWords): void {
  inThisTab[path] = words;
  stores[path].replace(words);
}
