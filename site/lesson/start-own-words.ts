import type { WordFile } from "../../core/contract/replies.ts";
import { navigate } from "../navigation.ts";
import { type OwnPath, ownWords, randomId } from "./own-words.ts";

export function startOwnWords(path: OwnPath, file: WordFile, query = ""): void {
  // A long list is dealt a hand at a time, and the hands should not follow the file's order.
  const words = file.words
    .map((entry) => ({ entry, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
  ownWords[path].update(() => ({ ...file, words, id: randomId() }));
  navigate(path + query);
}
