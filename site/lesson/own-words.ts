import type { WordFile } from "../../core/contract/replies.ts";
import { isObject, itemsOf, type Store, store } from "../storage.ts";

export type OwnPath = "/play" | "/practice";

export interface OwnWords extends WordFile {
  /** Tells this set of words from the one played at the same address before. */
  id: string;
}

function wordStore(name: string): Store<OwnWords | undefined> {
  return store(name, (stored) => {
    if (!isObject(stored)) return undefined;
    const words = itemsOf<WordFile["words"][number]>(stored.words, ({ word }) => typeof word === "string");
    const { id, title, language } = stored;
    return words.length > 0 ? { id: `${id}`, title: `${title}`, language: `${language}`, words } : undefined;
  });
}

/** Words that are played without being saved on the server, by the address that plays them. */
export const ownWords: Record<OwnPath, Store<OwnWords | undefined>> = {
  "/play": wordStore("words"),
  "/practice": wordStore("practice"),
};

export function randomId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";
}
