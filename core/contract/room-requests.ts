import * as v from "valibot";
import { LIMITS, ROOM_LIMITS } from "../base/limits.ts";
import { conflictInSource, Flag, oneOf, Text, WORD_SOURCE, wholeNumber } from "./fields.ts";
import { CLUE_RULES, HINT_KINDS, KEY_ORDERS, LETTER_FORMS, ROOM_STATUSES } from "./names.ts";

const Name = v.pipe(
  Text,
  v.description(`Up to ${ROOM_LIMITS.nameGraphemes} graphemes, and unlike any other in the room.`),
);
const True = v.literal(true, "must be true");

const SEQ = "must be the number from the last seat";

export const RoomRequest = v.pipe(
  v.strictObject({
    ...WORD_SOURCE,
    ownerKey: v.optional(v.pipe(Text, v.description("Needed with a shared list, since the host sees its words."))),
    title: v.optional(v.pipe(Text, v.description("The list's by default. Pupils see it."))),
    maxMisses: v.optional(v.pipe(wholeNumber(1, LIMITS.maxMisses), v.description("7 by default."))),
    clue: v.optional(oneOf(CLUE_RULES), "shown"),
    letters: v.optional(
      v.pipe(oneOf(LETTER_FORMS), v.description("How the page draws letters. Replies keep capitals.")),
    ),
    keys: v.optional(v.pipe(oneOf(KEY_ORDERS), v.description("The order of the page's keys."))),
    size: v.optional(
      v.pipe(wholeNumber(1, ROOM_LIMITS.words), v.description("How many words to draw, if there are more.")),
      ROOM_LIMITS.usualWords,
    ),
  }),
  v.check(
    (options) => !conflictInSource(options),
    ({ input }) => conflictInSource(input) ?? "",
  ),
);

export const JoinRequest = v.strictObject({ name: Name });

export const MoveRequest = v.pipe(
  v.strictObject({
    seq: v.pipe(v.number(SEQ), v.integer(SEQ), v.description("The last seat's. With any other, nothing is played.")),
    letter: v.optional(Text),
    word: v.optional(Text),
    hint: v.optional(oneOf(HINT_KINDS)),
    giveUp: v.optional(True),
    next: v.optional(True),
    known: v.optional(
      v.pipe(True, v.description("In Learn, leaves a card as next does, and skips to spelling its word.")),
    ),
  }),
  v.check(
    ({ seq: _, ...move }) => Object.keys(move).length === 1,
    'Send one of "letter", "word", "hint", "giveUp" and "next".',
  ),
);

export const StatusRequest = v.pipe(
  v.strictObject({ status: v.optional(oneOf(ROOM_STATUSES)), hidesNames: v.optional(Flag) }),
  v.check((changes) => Object.keys(changes).length > 0, 'Send at least one of "status" and "hidesNames".'),
);

export const PlayerRequest = v.pipe(
  v.strictObject({ name: v.optional(Name), removed: v.optional(Flag), approved: v.optional(Flag) }),
  v.check((changes) => Object.keys(changes).length > 0, 'Send at least one of "name", "removed" and "approved".'),
);

export type RoomOptions = v.InferOutput<typeof RoomRequest>;
export type RoomRequest = v.InferInput<typeof RoomRequest>;
export type StatusRequest = v.InferOutput<typeof StatusRequest>;
export type MoveRequest = v.InferOutput<typeof MoveRequest>;
export type PlayerRequest = v.InferOutput<typeof PlayerRequest>;
