import type { WordFile } from "../../core/contract/replies.ts";
import { navigate } from "../platform/navigation.ts";
import { ownClassPath } from "../platform/routes.ts";
import { browserStore, randomId } from "../platform/storage.ts";
import type { Store } from "../platform/store.ts";
import { isObject, itemsOf } from "../platform/store.ts";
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

export function startOwnWords(path: OwnPath, file: WordFile, query = ""): void {
  keepShuffled(path, file);
  navigate(path + query);
}

/** Offers these words as a room or a team game. */
export function takeToClass(path: OwnPath, file: WordFile): void {
  keepShuffled(path, file);
  navigate(ownClassPath(path));
}

/** A long list goes to the server a part at a time, and the parts should not follow the file's order. */
function keepShuffled(path: OwnPath, file: WordFile): void {
  const words = file.words
    .map((entry) => ({ entry, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
  keepOwnWords(path, { ...file, words, id: randomId() });
}
