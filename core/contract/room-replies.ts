import * as v from "valibot";
import { Count, MaybeText } from "./fields.ts";
import { KEY_ORDERS, LETTER_FORMS, ROOM_STATUSES } from "./names.ts";
import { Game, LearningView, Outcome } from "./replies.ts";

export const RoomView = v.object({
  code: v.pipe(v.string(), v.description("As ABCD-EFGH. It is read in any case, with or without its dash or spaces.")),
  title: v.string(),
  language: v.string(),
  size: Count,
  maxMisses: Count,
  letters: v.optional(v.picklist(LETTER_FORMS)),
  keys: v.optional(v.picklist(KEY_ORDERS)),
  status: v.pipe(v.picklist(ROOM_STATUSES), v.description("Locked takes no new pupils, and closed no moves either.")),
  hidesNames: v.optional(v.pipe(v.boolean(), v.description("The page projects numbers in place of names."))),
  expires: v.pipe(v.string(), v.isoTimestamp(), v.description("When it ends. It is erased within a day of that.")),
});

export const Seat = v.object({
  room: RoomView,
  player: v.object({ id: Count, name: v.string() }),
  seq: v.pipe(Count, v.description("To send with the next move.")),
  game: Game,
  learning: v.optional(LearningView),
  results: v.pipe(
    v.array(v.object({ word: v.string(), spelling: v.string(), clue: MaybeText, won: v.boolean(), misses: Count })),
    v.description("Her finished words, in the order played."),
  ),
});

export const MovedSeat = v.object({
  ...Seat.entries,
  applied: v.pipe(v.boolean(), v.description("False if seq was not the newest, so that nothing was played.")),
  outcome: v.optional(Outcome),
});

export const Play = v.object({ status: Game.entries.status, misses: Count, hints: Count });

export const PlayerView = v.object({
  id: Count,
  name: v.string(),
  removed: v.boolean(),
  approved: v.optional(v.pipe(v.boolean(), v.description("The name may be projected, even if it looks rude."))),
  plays: v.pipe(
    v.array(v.nullable(Play)),
    v.description("One for each of the room's words. Null until her first move."),
  ),
});

export const Results = v.object({
  room: RoomView,
  words: v.array(v.object({ word: v.string(), clue: MaybeText })),
  players: v.array(PlayerView),
});

export const RoomReply = v.object({ room: RoomView });
export const OpenedRoomReply = v.object({ room: RoomView, hostKey: v.string() });
export const PlayerReply = v.object({ player: PlayerView });
export const PlayerKeyReply = v.object({ playerKey: v.string() });

export type RoomView = v.InferOutput<typeof RoomView>;
export type Seat = v.InferOutput<typeof Seat>;
export type MovedSeat = v.InferOutput<typeof MovedSeat>;
export type Play = v.InferOutput<typeof Play>;
export type PlayerView = v.InferOutput<typeof PlayerView>;
export type Results = v.InferOutput<typeof Results>;
export type RoomReply = v.InferOutput<typeof RoomReply>;
export type OpenedRoomReply = v.InferOutput<typeof OpenedRoomReply>;
export type PlayerReply = v.InferOutput<typeof PlayerReply>;
export type PlayerKeyReply = v.InferOutput<typeof PlayerKeyReply>;

/** What the host's socket sends: the results, and then the reply that each change would have. */
export type LiveMessage = Results | RoomReply | PlayerReply;
