import type { WordFile } from "../../core/contract/replies.ts";
import { navigate } from "../platform/navigation.ts";
import { type GameAddress, type OwnPath, wordsPath } from "../platform/routes.ts";
import { browserStore, randomId } from "../platform/storage.ts";
import { isObject, itemsOf, type Store } from "../platform/store.ts";
import { type OwnWords, type Plan, planOf } from "./plan.ts";

function open(data: unknown): OwnWords | undefined {
  if (!isObject(data)) return undefined;
  const words = itemsOf<OwnWords["words"][number]>(data.words, ({ word }) => typeof word === "string");
  const { id, title, language, clueLanguage, matchId, from } = data as Partial<OwnWords>;
  const named = { id: `${id}`, title: `${title}`, language: `${language}`, clueLanguage, matchId };
  return words.length > 0 ? { ...named, words, from: Array.isArray(from?.solved) ? from : undefined } : undefined;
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

export function planAt(address: GameAddress): Plan {
  return planOf(address, address.own && ownWordsAt(address.own));
}

type Words = Omit<OwnWords, "id">;

export function startOwnWords(path: OwnPath, file: Words, query = ""): void {
  keepShuffled(path, file);
  navigate(path + query);
}

/** Offers these words as a room or a team game. */
export function takeToClass(path: OwnPath, file: WordFile): void {
  keepShuffled(path, file);
  navigate(wordsPath({ own: path }));
}

/** A long list goes to the server a part at a time, and the parts should not follow the file's order. */
function keepShuffled(path: OwnPath, file: Words): void {
  const old = ownWordsAt(path);
  const contentsOf = ({ words }: Words): string => `${words.map(({ word }) => word).sort()}`;
  const same = old && contentsOf(old) === contentsOf(file) ? old : undefined;
  const words = file.words
    .map((entry) => ({ entry, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ entry }) => entry);
  inThisTab[path] = { ...file, words, id: randomId(), matchId: same?.matchId ?? same?.id };
  stores[path].replace(inThisTab[path]);
}
