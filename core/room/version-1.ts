import { ROOM_LIMITS } from "../base/limits.ts";
import { DAY } from "../base/time.ts";
import type { Alphabet } from "../languages/alphabet.ts";
import type { Entry } from "../words/entries.ts";
import { type GamesState, games } from "./activities/games.ts";
import type { Random } from "./code.ts";
import { dateAt, type Player, ROOM_VERSION, type Room, type Task, type TaskHead, type Work } from "./room.ts";
import { newSecrets } from "./roster.ts";

// Version 1 was one set of words, played as Hangman. It becomes a room with one task.

export interface RoomVersion1 extends Room, Pick<TaskHead, "clue" | "letters" | "keys" | "clueLanguage"> {
  alphabet: Alphabet;
  words: Entry[];
  maxMisses: number;
}

export interface PlayerVersion1 extends Pick<Player, "id" | "name" | "removed" | "approved">, GamesState {
  keyHash: string;
}

export function openVersion1(
  { alphabet, words, maxMisses, clue, letters, keys, clueLanguage, ...room }: RoomVersion1,
  players: PlayerVersion1[],
  random: Random,
): { room: Room; task: Task; pupils: { player: Player; work: Work }[] } {
  const task: Task = {
    ...{
      id: 1,
      title: room.title,
      activity: "hangman",
      status: "open",
      size: words.length,
      language: alphabet.language,
    },
    ...{ clueLanguage, maxMisses, clue, letters, keys, utcOffset: 0, requestId: "" },
    setOn: dateAt(room.expires - ROOM_LIMITS.days * DAY, 0),
    material: { alphabet, clueLanguage, words, signs: "" },
  };
  const pupils: { player: Player; work: Work }[] = [];
  for (const { id, name, removed, approved, keyHash, ...state } of players) {
    const secrets = newSecrets(
      pupils.map(({ player }) => player),
      random,
    );
    const player = { id, name, removed, approved, keyHashes: [keyHash], seed: id, ...secrets };
    const grade = games.gradeOf(task, state);
    // Version 1 kept no dates but the room's own.
    if (grade.done === task.size) grade.finishedOn = task.setOn;
    pupils.push({ player, work: { state, grade } });
  }
  return { room: { ...room, version: ROOM_VERSION }, task, pupils };
}
