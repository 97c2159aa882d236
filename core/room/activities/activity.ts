import type { Grade, Play, Seat } from "../../contract/room-replies.ts";
import type { MoveRequest } from "../../contract/room-requests.ts";
import type { Played } from "../../games/rules.ts";
import type { Knowledge } from "../../learning/schedule.ts";
import type { DealtEntry } from "../../words/entries.ts";
import type { Task } from "../room.ts";
import { totalsOf } from "../totals.ts";

/** What an activity needs from outside. */
export interface Occasion {
  today: string;
  /** The same for a pupil in a task, whenever it is asked for. */
  seed: number;
  /** Her words from earlier tasks that are not learnt yet. */
  leftOver(): LeftOver[];
}

export interface LeftOver {
  entry: DealtEntry;
  knowledge: Knowledge;
}

/** One kind of task. A room runs any of them through this. `State` is stored data. */
export interface Activity<State extends { seq: number } = { seq: number }> {
  /** Nothing is stored until her first move, so this must always give the same. */
  begin(task: Task, occasion: Occasion): State;
  /** It throws a refusal, or gives the same state if nothing has changed. */
  move(task: Task, state: State, request: MoveRequest, today: string): { state: State; played?: Played };
  /** All that she may see. */
  seatOf(task: Task, state: State, today: string): Pick<Seat, "game" | "results" | "learning" | "sheet" | "answers">;
  /** One for each of the task's words, and then for each that was carried into it. */
  playsOf(task: Task, state: State): (Play | null)[];
  gradeOf(task: Task, state: State, today?: string): Grade;
  /** Those from earlier tasks that it has taken in. */
  carriedIn?(state: State): DealtEntry[];
  /** For each word that it can judge: what is known of it if it should come back, or null. */
  verdictsOn?(task: Task, state: State | undefined): [DealtEntry, Knowledge | null][];
}

const MOST_TYPED = 3;

export function latestTyped(typed: string[]): string[] | undefined {
  return typed.length > 0 ? typed.slice(-MOST_TYPED) : undefined;
}

export function percent(part: number, whole: number): number {
  return Math.round((100 * part) / whole);
}

export function gradeFrom(plays: (Play | null)[]): Grade {
  const { finished, solved } = totalsOf(plays);
  return { done: finished, score: percent(solved, plays.length) };
}

export function verdictsFrom({ material }: Task, plays: (Play | null)[]): [DealtEntry, Knowledge | null][] {
  return material.words.flatMap((entry, at): [DealtEntry, Knowledge][] =>
    plays[at]?.status === "lost" ? [[entry, { next: "card", days: [] }]] : [],
  );
}

/** A task's word, with the clue that a pupil may have. */
export function asShown({ clue: rule }: Task, entry: DealtEntry): DealtEntry {
  return rule === "never" ? { ...entry, clue: null } : entry;
}
