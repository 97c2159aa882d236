import * as v from "valibot";
import { MARK_KINDS } from "../words/spelling.ts";
import { Count, ListSummarySchema, MaybeText } from "./fields.ts";
import { GROWTHS, MODES, OUTCOME_KINDS, PROMPT_KINDS, SHOWN_MOVE_KINDS, STEP_KINDS } from "./names.ts";

const Strings = v.array(v.string());

const Marks = v.pipe(
  v.array(v.object({ typed: v.string(), mark: v.picklist(MARK_KINDS) })),
  v.description('In Spell it: what was typed, marked by the fewest edits. A missing letter\'s typed is "".'),
);

export const Game = v.object({
  mode: v.picklist(MODES),
  status: v.picklist(["playing", "won", "lost"]),
  turn: v.nullable(v.picklist(["any", "letter", "word"])),
  mask: v.pipe(v.string(), v.description('The board as text, hiding with "-", or "*" in Guess the Word.')),
  slots: v.pipe(v.array(MaybeText), v.description("The true board: a grapheme each, null while hidden.")),
  spelling: v.pipe(
    v.array(MaybeText),
    v.description(
      'As slots, but as the list\'s author wrote it, and whole once the game is over. Œ then takes two items, the second "".',
    ),
  ),
  moves: v.pipe(
    v.array(v.object({ kind: v.picklist(SHOWN_MOVE_KINDS), guess: v.string() })),
    v.description("In the order played, without repeats or passes. Guess the Word keeps its latest ten wrong words."),
  ),
  guessed: Strings,
  wrongLetters: Strings,
  wrongWords: Strings,
  misses: Count,
  maxMisses: v.nullable(Count),
  guessCount: Count,
  alphabet: v.pipe(Strings, v.description("The keys. Every word can be won with them.")),
  keyLayout: v.pipe(Strings, v.description("The rows of the language's usual keyboard, if one is known.")),
  language: v.string(),
  direction: v.pipe(v.picklist(["ltr", "rtl"]), v.description("The way that this word's slots run.")),
  list: v.nullable(v.object({ id: v.string(), title: v.string() })),
  deck: v.nullable(v.object({ position: Count, size: Count })),
  daily: MaybeText,
  hasClue: v.boolean(),
  clue: v.pipe(
    MaybeText,
    v.description("Null until it is asked for. Until the game is over, ____ stands for the word in it."),
  ),
  clueLanguage: v.pipe(MaybeText, v.description("Null if the list does not record it.")),
  hintsUsed: Count,
  candidates: v.pipe(v.nullable(Count), v.description("In evil mode, how many of the list's words still fit.")),
  dodged: v.pipe(
    v.array(v.object({ word: v.string(), spelling: v.string(), guess: v.string() })),
    v.description("Once an evil game is over: words that it let go, each with the guess that would have been right."),
  ),
  prompt: v.pipe(
    v.nullable(v.object({ kind: v.picklist(PROMPT_KINDS), text: v.string(), capitals: v.optional(v.boolean()) })),
    v.description("In Spell it: the clue, or the word to say or to show. With capitals, they count."),
  ),
  signs: v.pipe(Strings, v.description("In Spell it: what the list's words are typed with, beyond the alphabet.")),
  marks: v.pipe(v.nullable(Marks), v.description("In Spell it: those of the latest try.")),
  tiles: v.pipe(v.nullable(Strings), v.description("In Unscramble: the letters, shuffled.")),
  answer: v.pipe(MaybeText, v.description("Null until the game is over.")),
  otherAnswers: v.pipe(
    Strings,
    v.description("Once a reversed game is over: the clue's other parts, which were right too."),
  ),
});

export const Outcome = v.object({
  kind: v.picklist(OUTCOME_KINDS),
  guess: v.string(),
  occurrences: Count,
  marks: v.optional(Marks),
  message: v.pipe(v.string(), v.description("For the player.")),
});

export const LearningView = v.object({
  step: v.pipe(v.picklist(STEP_KINDS), v.description("A card or a rest has a finished game, and is left with next.")),
  round: v.pipe(v.number(), v.description("How much of this round is done, from 0 to 1.")),
  size: Count,
  done: v.pipe(Count, v.description("How many words she has been through once.")),
  spelt: v.pipe(Count, v.description("How many she has spelt on at least one day.")),
  learnt: Count,
  isSpeltToday: v.pipe(
    v.boolean(),
    v.description("Whether today counts as one of the two days, for the word on her screen."),
  ),
  hasMore: v.pipe(v.boolean(), v.description("Whether today has another round.")),
  words: v.pipe(
    v.array(v.object({ word: v.string(), growth: v.picklist(GROWTHS) })),
    v.description("At a rest: the words that she has met."),
  ),
});

export const Report = v.object({
  readAs: v.pipe(v.string(), v.description("How the file was understood.")),
  duplicates: Count,
  skipped: v.array(v.object({ line: Count, text: v.string(), reason: v.string() })),
  doubts: v.pipe(
    v.array(
      v.object({
        code: v.string(),
        detail: v.string(),
        options: v.pipe(
          v.record(v.string(), v.optional(v.union([v.string(), v.number(), v.boolean()]))),
          v.description("The query options that give the other likely reading. Empty if none does."),
        ),
      }),
    ),
    v.description("Empty when the reader is sure. New codes may appear."),
  ),
});

export const WordFile = v.object({
  title: v.string(),
  language: v.string(),
  clueLanguage: v.optional(v.pipe(v.string(), v.description("Left out if it is not known."))),
  words: v.array(v.object({ word: v.string(), clue: MaybeText })),
});

export const ProblemKind = v.object({ code: v.string(), status: Count, title: v.string(), meaning: v.string() });

export const Problem = v.object({
  type: v.pipe(v.string(), v.description("One for each code: a path on this server that says what the code means.")),
  status: Count,
  title: v.string(),
  detail: v.pipe(v.string(), v.description("A sentence fit to show a person.")),
  code: v.pipe(v.string(), v.description("Stable, for programs. New codes may appear.")),
  params: v.pipe(
    v.looseObject({
      reason: v.pipe(v.string(), v.description("Tells one code's causes apart. New reasons may appear.")),
    }),
    v.description("The facts that the sentence was made from."),
  ),
});

export const LessonState = v.object({
  tag: v.pipe(v.string(), v.description("To send back as lesson. Opaque.")),
  finished: v.optional(
    v.pipe(
      v.array(v.nullable(WordFile.entries.words.item)),
      v.description(
        "If the list has changed since the tag that was sent: for each finished word its entry, or null if it no longer counts.",
      ),
    ),
  ),
});

export const GameReply = v.object({ token: v.string(), game: Game, lesson: v.optional(LessonState) });
export const GuessReply = v.object({ token: v.string(), game: Game, outcome: Outcome });
export const List = v.object({
  ...ListSummarySchema.entries,
  clueLanguage: v.optional(v.pipe(v.string(), v.description("If it is known. Not in GET /lists."))),
  revision: v.optional(v.pipe(v.string(), v.description("Changes whenever the list does. Not in GET /lists."))),
});
export const ListsReply = v.object({ lists: v.array(List) });
export const ListReply = v.object({ list: List });
export const ReplacedReply = v.object({ list: List, report: Report });
export const CreatedReply = v.object({ ...ReplacedReply.entries, ownerKey: v.string() });
export const PreviewReply = v.object({ ...WordFile.entries, report: Report });
export const HomeReply = v.object({ revision: Count, sealed: v.string() });
export const HealthReply = v.object({ status: v.literal("ok"), words: v.picklist(["kv", "bundled"]) });

export type Game = v.InferOutput<typeof Game>;
export type Outcome = v.InferOutput<typeof Outcome>;
export type LearningView = v.InferOutput<typeof LearningView>;
export type Report = v.InferOutput<typeof Report>;
export type WordFile = v.InferOutput<typeof WordFile>;
export type ProblemKind = v.InferOutput<typeof ProblemKind>;
export type ProblemReply = v.InferOutput<typeof Problem>;
export type LessonState = v.InferOutput<typeof LessonState>;
export type GameReply = v.InferOutput<typeof GameReply>;
export type GuessReply = v.InferOutput<typeof GuessReply>;
export type ListsReply = v.InferOutput<typeof ListsReply>;
export type ListReply = v.InferOutput<typeof ListReply>;
export type ReplacedReply = v.InferOutput<typeof ReplacedReply>;
export type CreatedReply = v.InferOutput<typeof CreatedReply>;
export type PreviewReply = v.InferOutput<typeof PreviewReply>;
export type HomeReply = v.InferOutput<typeof HomeReply>;
export type HealthReply = v.InferOutput<typeof HealthReply>;
