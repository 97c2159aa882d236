import * as v from "valibot";
import { LIMITS, ROOM_LIMITS } from "../base/limits.ts";
import { conflictInSource, Flag, MANNER, oneOf, Text, WORD_SOURCE, wholeNumber } from "./fields.ts";
import {
  ACTIVITY_NAMES,
  type ActivityName,
  CLUE_RULES,
  HINT_KINDS,
  KEY_ORDERS,
  LETTER_FORMS,
  PROMPT_KINDS,
  ROOM_STATUSES,
  TASK_STATUSES,
} from "./names.ts";

const Name = v.pipe(
  Text,
  v.description(`Up to ${ROOM_LIMITS.nameGraphemes} graphemes, and unlike any other in the room.`),
);
const True = v.literal(true, "must be true");

const SEQ = "must be the number from the last seat";

const TASK_OPTIONS = {
  ...WORD_SOURCE,
  ...MANNER,
  ownerKey: v.optional(v.pipe(Text, v.description("Needed with a shared list, since the host sees its words."))),
  activity: v.optional(oneOf(ACTIVITY_NAMES), "hangman"),
  prompt: v.optional(
    v.pipe(
      oneOf([...PROMPT_KINDS, "teacher"]),
      v.description('For spell, learn and test. A test\'s is "teacher" by default.'),
    ),
  ),
  title: v.optional(v.pipe(Text, v.description("The list's by default. Pupils see it."))),
  maxMisses: v.optional(
    v.pipe(wholeNumber(1, LIMITS.maxMisses), v.description("The game's own by default. Learn and a test ignore it.")),
  ),
  clue: v.optional(oneOf(CLUE_RULES), "shown"),
  letters: v.optional(v.pipe(oneOf(LETTER_FORMS), v.description("How the page draws letters. Replies keep capitals."))),
  keys: v.optional(v.pipe(oneOf(KEY_ORDERS), v.description("The order of the page's keys."))),
  size: v.optional(
    v.pipe(wholeNumber(1, ROOM_LIMITS.words), v.description("How many words to draw, if there are more.")),
    ROOM_LIMITS.usualWords,
  ),
  utcOffset: v.optional(
    v.pipe(wholeNumber(-720, 840), v.description("Minutes ahead of UTC, for when the class's day begins.")),
    0,
  ),
};

export type TaskOptions = v.InferOutput<v.ObjectSchema<typeof TASK_OPTIONS, undefined>>;

/** The prompts that each activity takes. */
const PROMPTS: Partial<Record<ActivityName, string[]>> = {
  learn: [...PROMPT_KINDS],
  spell: [...PROMPT_KINDS],
  test: ["teacher", "clue", "hear"],
};

function conflictIn(options: TaskOptions): string | undefined {
  const { activity, prompt, capitals } = options;
  if (prompt && !PROMPTS[activity]?.includes(prompt)) return `The activity "${activity}" has no "prompt": "${prompt}".`;
  return capitals && !PROMPTS[activity] ? `The activity "${activity}" has no "capitals".` : conflictInSource(options);
}

function hasNoConflict<Options extends TaskOptions>(): v.CheckAction<
  Options,
  (issue: v.CheckIssue<Options>) => string
> {
  return v.check(
    (options) => !conflictIn(options),
    ({ input }) => conflictIn(input) ?? "",
  );
}

export const RoomRequest = v.pipe(
  v.strictObject({
    ...TASK_OPTIONS,
    name: v.optional(v.pipe(Text, v.description("The room's own title. Its first task's by default."))),
  }),
  hasNoConflict(),
);

export const TaskRequest = v.pipe(
  v.strictObject({
    ...TASK_OPTIONS,
    requestId: v.optional(
      v.pipe(
        Text,
        v.maxLength(64, "holds at most 64 characters"),
        v.description("Sending the same one again sets no second task."),
      ),
    ),
  }),
  hasNoConflict(),
);

export const TaskChanges = v.pipe(
  v.strictObject({
    title: v.optional(Text),
    status: v.optional(oneOf(TASK_STATUSES)),
    verdict: v.optional(
      v.pipe(
        v.strictObject({ position: wholeNumber(1, ROOM_LIMITS.words), typed: Text, right: v.boolean() }),
        v.description("In a test: counts a spelling of one word as right for everyone, or takes that back."),
      ),
    ),
  }),
  v.check((changes) => Object.keys(changes).length > 0, 'Send at least one of "title", "status" and "verdict".'),
);

export const TaskQuery = v.object({
  task: v.optional(v.pipe(v.string(), v.description("A task's id. The newest by default."))),
});

export const RegisterRequest = v.strictObject({
  names: v.pipe(
    v.array(Name, "must be an array"),
    v.minLength(1, "must hold a name"),
    v.maxLength(ROOM_LIMITS.players, `holds at most ${ROOM_LIMITS.players} names`),
  ),
});

export const JoinRequest = v.pipe(
  v.strictObject({
    name: v.optional(Name),
    pass: v.optional(v.pipe(Text, v.description("Her pass, or her card, which is never slowed."))),
  }),
  v.check((way) => Object.keys(way).length === 1, 'Send one of "name" and "pass".'),
);

export const MoveRequest = v.pipe(
  v.strictObject({
    seq: v.pipe(v.number(SEQ), v.integer(SEQ), v.description("The last seat's. With any other, nothing is played.")),
    letter: v.optional(Text),
    word: v.optional(Text),
    position: v.optional(
      v.pipe(wholeNumber(1, ROOM_LIMITS.words), v.description("In a test, which word this is, from 1.")),
    ),
    hint: v.optional(oneOf(HINT_KINDS)),
    giveUp: v.optional(True),
    next: v.optional(True),
    known: v.optional(
      v.pipe(True, v.description("In Learn, leaves a card as next does, and skips to spelling its word.")),
    ),
  }),
  v.check(
    ({ seq: _, position: __, ...move }) => Object.keys(move).length === 1,
    'Send one of "letter", "word", "hint", "giveUp", "next" and "known".',
  ),
);

export const StatusRequest = v.pipe(
  v.strictObject({ status: v.optional(oneOf(ROOM_STATUSES)), hidesNames: v.optional(Flag), title: v.optional(Text) }),
  v.check((changes) => Object.keys(changes).length > 0, 'Send at least one of "status", "hidesNames" and "title".'),
);

export const PlayerRequest = v.pipe(
  v.strictObject({ name: v.optional(Name), removed: v.optional(Flag), approved: v.optional(Flag) }),
  v.check((changes) => Object.keys(changes).length > 0, 'Send at least one of "name", "removed" and "approved".'),
);

export type RoomOptions = v.InferOutput<typeof RoomRequest>;
export type RoomRequest = v.InferInput<typeof RoomRequest>;
export type TaskRequest = v.InferInput<typeof TaskRequest>;
export type TaskChanges = v.InferOutput<typeof TaskChanges>;
export type JoinRequest = v.InferOutput<typeof JoinRequest>;
export type StatusRequest = v.InferOutput<typeof StatusRequest>;
export type MoveRequest = v.InferOutput<typeof MoveRequest>;
export type PlayerRequest = v.InferOutput<typeof PlayerRequest>;
