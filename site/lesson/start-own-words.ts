import type { WordFile } from "../../core/contract/replies.ts";
import { navigate } from "../platform/navigation.ts";
import { ownClassPath } from "../platform/routes.ts";
import { randomId } from "../random-id.ts";
import { keepOwnWords } from "../session/own-words.ts";
import type { OwnPath } from "../session/plan.ts";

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
