import { Refusal } from "../../base/refusal.ts";
import { distinctGraphemes } from "../../base/text.ts";
import { viewOf } from "../../games/play.ts";
import { keyOf } from "../../languages/alphabet.ts";
import {
  beginCourse,
  type Course,
  gameAt,
  type Learner,
  type LearnerMove,
  learnerAfter,
  learningViewOf,
} from "../../learning/course.ts";
import { idIn } from "../../learning/material.ts";
import { DAYS_TO_LEARN, isLearnt, type Knowledge, NO_PROGRESS } from "../../learning/schedule.ts";
import type { DealtEntry } from "../../words/entries.ts";
import { signsFor } from "../../words/spelling.ts";
import type { Task } from "../room.ts";
import { type Activity, asShown, latestTyped, percent } from "./activity.ts";

export interface LearnState extends Learner {
  /** Words from earlier tasks, copied, so that a move reads no other task. */
  carried: DealtEntry[];
  /** By word: how often she misspelt it, and her latest ways. */
  slips: [id: string, count: number, typed: string[]][];
}

export const learn: Activity<LearnState> = {
  begin(task, { today, seed, leftOver }) {
    const old = leftOver();
    const state = { carried: old.map(({ entry }) => entry), slips: [] };
    const known = old.map(({ entry, knowledge }): [string, Knowledge] => [idIn(task.material, entry), knowledge]);
    // A task has all its words at hand, so there is always a step.
    return { ...(beginCourse(courseOf(task, state), today, seed, { ...NO_PROGRESS, known }) as Learner), ...state };
  },

  move(task, state, { seq: _, position, ...move }, today) {
    if (position) throw new Refusal({ reason: "wrong_move", takes: 'no "position"' });
    const { learner = state, played } = learnerAfter(courseOf(task, state), state, move as LearnerMove, today) ?? {};
    if (learner === state) return { state, played };
    const { kind, id } = state.step;
    if (kind !== "spell" || played?.verdict?.kind !== "wrong-word") return { state: { ...state, ...learner }, played };
    const [, count = 0, typed = []] = state.slips.find(([other]) => other === id) ?? [];
    const slip: LearnState["slips"][number] = [id, count + 1, latestTyped([...typed, played.verdict.guess]) ?? []];
    return { state: { ...state, ...learner, slips: [...state.slips.filter(([other]) => other !== id), slip] }, played };
  },

  seatOf(task, state, today) {
    const course = courseOf(task, state);
    return { game: viewOf(gameAt(course, state), true), results: [], learning: learningViewOf(course, state, today) };
  },

  playsOf(task, state) {
    const slips = new Map(state.slips.map(([id, ...slip]) => [id, slip]));
    return knowledgeIn(task, state).map(([entry, knowledge]) => {
      if (!knowledge) return null;
      const [misses = 0, typed] = slips.get(idIn(task.material, entry)) ?? [];
      const status = knowledge.days.length > 0 ? "won" : knowledge.doneOn ? "lost" : "playing";
      return { status, misses, hints: 0, typed, learnt: isLearnt(knowledge) };
    });
  },

  /** Each word gives half its share for each day on which she has spelt it. */
  gradeOf(task, state, today = "") {
    const known = knowledgeIn(task, state)
      .slice(0, task.size)
      .map(([, knowledge]) => knowledge);
    const days = known.reduce((sum, knowledge) => sum + Math.min(knowledge?.days.length ?? 0, DAYS_TO_LEARN), 0);
    const isResting = known.every((knowledge) => isLearnt(knowledge) || knowledge?.doneOn === today);
    const done = known.filter((knowledge) => knowledge?.doneOn).length;
    return { done, score: percent(days, DAYS_TO_LEARN * task.size), restsOn: isResting ? today : undefined };
  },

  carriedIn: ({ carried }) => carried,

  verdictsOn: (task, state) =>
    knowledgeIn(task, state).map(([entry, knowledge = { next: "card", days: [] }]) => [
      entry,
      isLearnt(knowledge) ? null : knowledge,
    ]),
};

function knowledgeIn({ material }: Task, state?: LearnState): [DealtEntry, Knowledge | undefined][] {
  const known = new Map(state?.progress.known);
  return [...material.words, ...(state?.carried ?? [])].map((entry) => [entry, known.get(idIn(material, entry))]);
}

function courseOf(task: Task, { carried }: Pick<LearnState, "carried">): Course {
  const { material, size } = task;
  const course = { ...material, size, words: material.words.map((entry) => asShown(task, entry)), carried };
  if (carried.length === 0) return course;
  // They may need keys that this week's words do not.
  const words = carried.map(({ word }) => word);
  const needed = [...distinctGraphemes(carried.map((entry) => idIn(material, entry)))].flatMap(
    (slot) => keyOf(slot, material.alphabet) ?? [],
  );
  const alphabet = { ...material.alphabet, keys: [...new Set([...material.alphabet.keys, ...needed])] };
  return { ...course, alphabet, signs: [...new Set(material.signs + signsFor(words, alphabet))].join("") };
}
