import type { WordFile } from "../../core/contract/replies.ts";
import { navigate } from "../navigation.ts";
import { randomId } from "../random-id.ts";
import type { OwnPath } from "../state/plan.ts";
import { keepOwnWords } from "./own-words.ts";

export function startOwnWords(path: OwnPath, file: WordFile, query = ""): void {
  // A long list goes to the server a part at a time, and the parts should not follow the file's order.
  const words = file.words
    .map((entry) => ({ entry, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
  keepOwnWords(path, { ...file, words, id: randomId() });
  navigate(path + query);
}
