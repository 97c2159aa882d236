import { ROOM_LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { DAY } from "../base/time.ts";
import type { RoomOptions } from "../contract/room-requests.ts";
import { cardAt } from "../games/deck.ts";
import type { Selection, WordList } from "../lists/word-list.ts";
import { cleanTitle, DEFAULT_TITLE, type Entry } from "../words/entries.ts";
import { ROOM_VERSION, type Room } from "./room.ts";

/** What a new room needs from outside. */
interface Circumstances extends Pick<Room, "code" | "hostKeyHash"> {
  now: number;
  seed: number;
}

export function newRoom(list: WordList, options: RoomOptions, { code, hostKeyHash, now, seed }: Circumstances): Room {
  return {
    version: ROOM_VERSION,
    code,
    hostKeyHash,
    title: cleanTitle(options.title) ?? (list.label.title || DEFAULT_TITLE),
    alphabet: list.alphabet,
    clueLanguage: list.clueLanguage,
    words: drawn(list.words, options.size, seed),
    maxMisses: options.maxMisses ?? 7,
    clue: options.clue,
    letters: options.letters,
    keys: options.keys,
    status: "open",
    expires: now + ROOM_LIMITS.days * DAY,
  };
}

function drawn(words: Selection, size: number, seed: number): Entry[] {
  if (words.size <= size) return words.inOwnersOrder();
  return Array.from({ length: size }, (_, place) => words.at(cardAt(place, words.size, seed)));
}

export function requireHost(room: Room, keyHash: string): void {
  if (keyHash !== room.hostKeyHash) throw new Refusal({ reason: "wrong_host_key" });
}

export function noSuchRoom(): Refusal {
  return new Refusal({ reason: "room_not_found", days: ROOM_LIMITS.days });
}
