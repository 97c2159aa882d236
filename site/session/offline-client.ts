import type { StartRequest } from "../../core/contract/requests.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { WordList } from "../../core/lists/word-list.ts";
import type { Entry } from "../../core/words/entries.ts";
import { ApiError } from "../platform/api.ts";
import { timeLimit } from "../platform/retry.ts";
import { type LocalList, listOfWords, localClient } from "./local-client.ts";

async function storedList({
  words,
  list = DEFAULT_LIST,
  language = "en",
  clueLanguage,
}: StartRequest): Promise<LocalList> {
  if (words) return { list: listOfWords({ title: "", language, clueLanguage, words: words as Entry[] }), revision: "" };
  const response = await fetch(`/offline/${list}.list`, { signal: timeLimit() }).catch(() => undefined);
  if (!response?.ok) throw new ApiError({ reason: "offline" });
  return { list: new WordList(new Uint8Array(await response.arrayBuffer())), revision: "stored" };
}

/** Deals from the shipped lists that are stored on this device, and from her own words. */
export const offlineClient = localClient(storedList);
