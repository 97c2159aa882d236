import * as v from "valibot";
import { Count, MaybeText } from "./fields.ts";
import { ACTIVITY_NAMES, KEY_ORDERS, LETTER_FORMS, ROOM_STATUSES, TASK_STATUSES } from "./names.ts";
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
  hasRegister: v.optional(
    v.pipe(v.boolean(), v.description("Its teacher has entered the names, so pupils have passes.")),
  ),
  hidesNames: v.optional(v.pipe(v.boolean(), v.description("The page projects numbers in place of names."))),
  expires: v.pipe(v.string(), v.isoTimestamp(), v.description("When it ends. It is erased within a day of that.")),
});

const LocalDate = v.pipe(v.string(), v.isoDate());

export const TaskView = v.object({
  id: Count,
  title: v.string(),
  activity: v.picklist(ACTIVITY_NAMES),
  size: Count,
  status: v.picklist(TASK_STATUSES),
  setOn: LocalDate,
  language: v.string(),
  clueLanguage: v.optional(v.string()),
  prompt: v.optional(v.string()),
  capitals: v.optional(v.boolean()),
  reverse: v.optional(v.boolean()),
  letters: v.optional(v.picklist(LETTER_FORMS)),
  keys: v.optional(v.picklist(KEY_ORDERS)),
});

export const Grade = v.object({
  done: v.pipe(Count, v.description("How many words she has finished.")),
  score: v.optional(v.pipe(Count, v.description("From 0 to 100. A pupil gets a test's only once it is closed."))),
  finishedOn: v.optional(LocalDate),
  restsOn: v.optional(v.pipe(LocalDate, v.description("In Learn, the last day on which she did all that there was."))),
});

export const TestSheet = v.object({
  ...v.pick(Game, ["alphabet", "keyLayout", "signs", "language", "direction", "clueLanguage"]).entries,
  prompts: v.pipe(
    v.array(MaybeText),
    v.description("For each word its clue or, for hear, the word. Null where the teacher reads it out."),
  ),
  clues: v.pipe(v.array(MaybeText), v.description("For each word its clue, unless the teacher reads them all out.")),
});

export const Seat = v.object({
  room: RoomView,
  task: TaskView,
  player: v.object({ id: Count, name: v.string(), pass: v.string() }),
  seq: v.pipe(Count, v.description("To send with the next move in this task.")),
  game: v.pipe(v.nullable(Game), v.description("Null in a test.")),
  learning: v.optional(LearningView),
  sheet: v.optional(TestSheet),
  answers: v.optional(v.pipe(v.array(MaybeText), v.description("In a test, what she has written for each word."))),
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

export const Play = v.object({
  status: Game.entries.status,
  misses: Count,
  hints: Count,
  typed: v.optional(v.pipe(v.array(v.string()), v.description("Her latest wrong spellings, where there are any."))),
  learnt: v.optional(v.pipe(v.boolean(), v.description("In Learn, where won means that she has spelt it on one day."))),
});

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

const TaskWord = v.object({ word: v.string(), clue: MaybeText, others: v.optional(v.array(v.string())) });

export const Results = v.object({
  room: RoomView,
  task: TaskView,
  words: v.array(TaskWord),
  players: v.array(PlayerView),
});

export const PassHolder = v.object({
  id: Count,
  name: v.string(),
  pass: v.string(),
  card: v.pipe(v.string(), v.description("A long pass, for a QR code.")),
});

export const Overview = v.object({
  room: RoomView,
  tasks: v.array(TaskView),
  players: v.array(
    v.object({
      id: Count,
      name: v.string(),
      grades: v.pipe(v.array(v.nullable(Grade)), v.description("One for each task. Null until her first move.")),
    }),
  ),
});

export const PupilReport = v.object({
  player: v.object({ ...PassHolder.entries, removed: v.boolean() }),
  tasks: v.array(
    v.object({
      ...TaskView.entries,
      grade: v.nullable(Grade),
      words: v.array(
        v.object({
          word: v.string(),
          play: v.nullable(Play),
          isCarried: v.optional(v.pipe(v.boolean(), v.description("It came back from an earlier task."))),
        }),
      ),
    }),
  ),
});

export const TaskReply = v.object({ task: TaskView });
export const TasksReply = v.object({
  tasks: v.array(
    v.object({ ...TaskView.entries, grade: v.optional(v.pipe(Grade, v.description("For a pupil who has begun it."))) }),
  ),
});
export const RegisterReply = v.object({ players: v.array(PassHolder) });
export const RoomReply = v.object({ room: RoomView });
export const OpenedRoomReply = v.object({ room: RoomView, hostKey: v.string() });
export const PlayerReply = v.object({ player: PlayerView });
export const PlayerKeyReply = v.object({ playerKey: v.string() });

export type RoomView = v.InferOutput<typeof RoomView>;
export type TaskView = v.InferOutput<typeof TaskView>;
export type Grade = v.InferOutput<typeof Grade>;
export type TestSheet = v.InferOutput<typeof TestSheet>;
export type PassHolder = v.InferOutput<typeof PassHolder>;
export type Overview = v.InferOutput<typeof Overview>;
export type PupilReport = v.InferOutput<typeof PupilReport>;
export type TaskReply = v.InferOutput<typeof TaskReply>;
export type TasksReply = v.InferOutput<typeof TasksReply>;
export type RegisterReply = v.InferOutput<typeof RegisterReply>;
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
