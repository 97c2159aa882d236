import type { CLUE_RULES, KEY_ORDERS, LETTER_FORMS, Mode, ROOM_STATUSES } from "../contract/names.ts";
import type { Play } from "../contract/room-replies.ts";
import type { Move } from "../games/state.ts";
import type { Alphabet } from "../languages/alphabet.ts";
import type { Entry } from "../words/entries.ts";

/*
 * A room and its pupils are stored as the JSON of these two types, so they are a stored format:
 * an optional field may be added, and any other change needs a new version and a migration.
 */
export const ROOM_VERSION = 1;

/** The settings and the words, which are frozen when the room is opened. Only `status` and `hidesNames` change. */
export interface Room {
  version: number;
  code: string;
  hostKeyHash: string;
  title: string;
  alphabet: Alphabet;
  clueLanguage?: string;
  words: Entry[];
  /** The default game if there is none. */
  mode?: Mode;
  maxMisses: number;
  clue: (typeof CLUE_RULES)[number];
  /** For the page that draws the game. Without these, each pupil's own settings hold. */
  letters?: (typeof LETTER_FORMS)[number];
  keys?: (typeof KEY_ORDERS)[number];
  status: (typeof ROOM_STATUSES)[number];
  hidesNames?: boolean;
  expires: number;
}

export interface Player {
  /** From 1, in the order of joining. */
  id: number;
  keyHash: string;
  name: string;
  removed: boolean;
  /** The teacher has said that this name may be projected, even if it looks rude. */
  approved?: boolean;
  /** Counts her moves, so that none is played twice and none is taken back. */
  seq: number;
  /** Her own order of the room's words, as their indexes. */
  order: number[];
  /** How each word before the one on her board went. Its guesses are not kept. */
  earlier: Play[];
  /** In the word on her board. */
  moves: Move[];
  /** The game's own state in that word, if it has any. */
  own?: unknown;
}
