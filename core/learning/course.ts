import { mix } from "../base/chance.ts";
import { Refusal } from "../base/refusal.ts";
import type { Manner } from "../contract/fields.ts";
import type { Mode } from "../contract/names.ts";
import type { LearningView } from "../contract/replies.ts";
import { play, viewOf } from "../games/play.ts";
import type { Action, Played } from "../games/rules.ts";
import { lettersIn } from "../games/scramble/rules.ts";
import { type GameState, type Move, withMove } from "../games/state.ts";
import { areTranslations } from "../languages/languages.ts";
import type { DealtEntry, Entry } from "../words/entries.ts";
import { gameIn, idIn, type Material } from "./material.ts";
import {
  isEmpty,
  isLearnt,
  type Knowledge,
  NO_PROGRESS,
  nextRound,
  nextStep,
  type Pool,
  type Progress,
  type Step,
  type StepKind,
  shareDone,
  withResult,
  withStep,
} from "./schedule.ts";

// One pupil's way through Learn, move by move. A class's object and a link's page both run this.

/** The words to learn. */
export interface Course extends Material {
  /** How many the list has. On a link, `words` has only those that were fetched so far. */
  size: number;
  /** Words from earlier weeks, which she has not learnt. */
  carried?: DealtEntry[];
  maxMisses?: number;
}

/** It is stored data. */
export interface Learner {
  /** Counts her moves, so that none is played twice. */
  seq: number;
  progress: Progress;
  /** What is on her screen. A rest keeps the word before it. */
  step: { kind: Step["kind"] | "rest"; id: string; seed: number };
  moves: Move[];
}

/** `known` leaves a card as `next` does, and says that she knows the word. */
export type LearnerMove = Action | { next: true } | { known: true };

/** Longer words make too many tiles. */
const LONGEST_SCRAMBLE = 9;

/** Undefined until the course has a word at hand. */
export function beginCourse(course: Course, today: string, seed: number, progress = NO_PROGRESS): Learner | undefined {
  const [first] = course.words;
  if (!first) return undefined;
  const resting: Learner = { seq: -1, progress, step: { kind: "rest", id: idIn(course, first), seed }, moves: [] };
  return onNextStep(course, resting, today);
}

function entriesIn(course: Course): Map<string, DealtEntry> {
  return new Map([...(course.carried ?? []), ...course.words].map((entry) => [idIn(course, entry), entry]));
}

function poolOf(course: Course): Pool {
  const ids = (entries: Entry[] = []): string[] => entries.map((entry) => idIn(course, entry));
  return { words: ids(course.words), size: course.size, carried: ids(course.carried) };
}

/** Whether the word on her screen is still in the course. */
export function isOnCourse(course: Course, { step }: Learner): boolean {
  return entriesIn(course).has(step.id);
}

function modeOf({ kind, id, seed }: Learner["step"]): Mode {
  if (kind !== "game") return "spell";
  const letters = lettersIn(id);
  // Two in three, since it is the quicker game and has her build the word.
  return letters.length <= LONGEST_SCRAMBLE && new Set(letters).size > 2 && seed % 3 > 0 ? "scramble" : "hangman";
}

/** The game on her screen. That of a card or a rest is over, and so shows its word. */
export function gameAt(course: Course, { step, moves }: Learner): GameState {
  const entry = entriesIn(course).get(step.id);
  if (!entry) throw new RangeError("No such word in the course");
  // To hear a word that she is to translate would give her the answer.
  const translates = areTranslations(course.alphabet.language, course.clueLanguage);
  const manner: Manner = {
    ...course.manner,
    prompt: course.manner?.prompt ?? (translates && entry.clue ? "clue" : "hear"),
  };
  const game = gameIn(course, entry, { mode: modeOf(step), seed: step.seed, manner });
  return step.kind === "card" || step.kind === "rest" ? withMove(game, "give-up") : { ...game, moves };
}

/** Undefined if the next step needs a word that is not at hand. */
export function learnerAfter(
  course: Course,
  learner: Learner,
  move: LearnerMove,
  today: string,
): { learner: Learner; played?: Played } | undefined {
  const { seq, step, progress } = learner;
  const game = gameAt(course, learner);
  if ("next" in move || "known" in move) {
    if (viewOf(game).status === "playing") throw new Refusal({ reason: "word_in_play" });
    const seen =
      step.kind === "card"
        ? withResult(progress, { ...step, kind: "card" }, "known" in move ? "known" : "seen", today)
        : progress;
    const next = onNextStep(course, { ...learner, progress: seen }, today);
    return next && { learner: next };
  }

  const played = play(game, move);
  if (played.game === game) return { learner, played };
  const { status, misses } = viewOf(played.game);
  const result = status === "won" && misses === 0 ? "right" : misses === 0 ? "gave-up" : "wrong";
  // Only a game or a spelling takes a move.
  const after = status === "playing" ? progress : withResult(progress, step as Step, result, today);
  return { learner: { ...learner, seq: seq + 1, progress: after, moves: played.game.moves }, played };
}

/** Undefined if it needs a word that is not at hand. */
export function onNextStep(course: Course, learner: Learner, today: string): Learner | undefined {
  const pool = poolOf(course);
  let { progress } = learner;
  if (learner.step.kind === "rest" || progress.round.day !== today) {
    progress = { ...progress, round: nextRound(progress, pool, today) };
  }
  const step = nextStep(progress, pool);
  if (step === "new-word") return undefined;
  const [seq, seed] = [learner.seq + 1, mix(learner.step.seed, learner.seq)];
  if (step) return { seq, progress: withStep(progress, step), step: { ...step, seed }, moves: [] };
  const id = isOnCourse(course, learner) ? learner.step.id : pool.words[0];
  return id === undefined ? undefined : { seq, progress, step: { kind: "rest", id, seed }, moves: [] };
}

export function growthOf(knowledge: Knowledge): LearningView["words"][number]["growth"] {
  return isLearnt(knowledge) ? "learnt" : knowledge.days.length > 0 ? "spelt" : "met";
}

export function learningViewOf(course: Course, { step, progress }: Learner, today: string): LearningView {
  const known = new Map(progress.known);
  const met = course.words.flatMap((entry) => {
    const knowledge = known.get(idIn(course, entry));
    return knowledge ? { word: entry.word, growth: growthOf(knowledge) } : [];
  });
  return {
    step: step.kind === "game" ? (modeOf(step) as StepKind) : step.kind,
    round: step.kind === "rest" ? 1 : shareDone(progress),
    size: course.size,
    done: course.words.filter((entry) => known.get(idIn(course, entry))?.doneOn).length,
    spelt: met.filter(({ growth }) => growth !== "met").length,
    learnt: met.filter(({ growth }) => growth === "learnt").length,
    isSpeltToday: known.get(step.id)?.days.includes(today) ?? false,
    hasMore: !isEmpty(nextRound(progress, poolOf(course), today)),
    // At any other time they would give away the word that she is asked for.
    words: step.kind === "rest" ? met : [],
  };
}
