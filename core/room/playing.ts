import { mix } from "../base/chance.ts";
import { Refusal } from "../base/refusal.ts";
import type { Grade } from "../contract/room-replies.ts";
import type { MoveRequest } from "../contract/room-requests.ts";
import type { Played } from "../games/rules.ts";
import { idIn } from "../learning/material.ts";
import type { Entry } from "../words/entries.ts";
import { type Activity, asShown, type LeftOver } from "./activities/activity.ts";
import { games } from "./activities/games.ts";
import { learn } from "./activities/learn.ts";
import { spellingTest } from "./activities/test.ts";
import { withMaterial } from "./hosting.ts";
import {
  dateAt,
  isOfEarlierWeek,
  type Player,
  type Records,
  type Room,
  type Task,
  type TaskHead,
  type Work,
} from "./room.ts";

// A pupil's work in a task, whichever activity it is.

/** How many tasks back words are looked for. Those that a task took in are passed on, so older ones are not lost. */
const TASKS_LOOKED_BACK = 6;
const MOST_CARRIED = 16;

const ACTIVITIES: Partial<Record<TaskHead["activity"], Activity>> = { learn, test: spellingTest };

export function activityOf({ activity }: TaskHead): Activity {
  return ACTIVITIES[activity] ?? games;
}

/** One pupil in one task. */
export interface Sitting {
  room: Room;
  task: Task;
  player: Player;
  today: string;
  state: { seq: number };
  /** Undefined until her first move. */
  grade?: Grade;
}

export function sittingOf(records: Records, task: Task, player: Player, now: number): Sitting {
  const today = dateAt(now, task.utcOffset);
  const { state, grade } = records.work(task.id, player.id) ?? {};
  const begin = (): Sitting["state"] =>
    activityOf(task).begin(task, {
      today,
      seed: mix(player.seed, task.id),
      leftOver: () => leftOverFor(records, task, player),
    });
  return { room: records.room, task, player, today, state: (state as Sitting["state"]) ?? begin(), grade };
}

/** The newest task to have judged a word decides. A Learn of the same week that is still open keeps its own words. */
function leftOverFor(records: Records, task: Task, player: Player): LeftOver[] {
  const earlier = records.tasks.filter(
    (head) =>
      head.id < task.id &&
      head.language === task.language &&
      !head.reverse === !task.reverse &&
      (head.activity !== "learn" || head.status === "closed" || isOfEarlierWeek(head, task)),
  );
  const judged = new Set(
    [...task.material.words, ...wordsUnderTest(records)].map((entry) => idIn(task.material, entry)),
  );
  const left: LeftOver[] = [];
  for (const head of earlier.slice(-TASKS_LOOKED_BACK).reverse()) {
    const state = records.work(head.id, player.id)?.state as Sitting["state"] | undefined;
    const old = withMaterial(records, head);
    for (const [entry, knowledge] of activityOf(head).verdictsOn?.(old, state) ?? []) {
      const isNew = judged.size < judged.add(idIn(task.material, entry)).size;
      if (isNew && knowledge) left.push({ entry: asShown(old, entry), knowledge });
    }
    if (left.length >= MOST_CARRIED) break;
  }
  return left.slice(0, MOST_CARRIED);
}

function wordsUnderTest({ tasks, material }: Records): Entry[] {
  return tasks.flatMap(({ id, activity, status }) =>
    activity === "test" && status === "open" ? material(id).words : [],
  );
}

/** A closed task still shows a pupil its words, except while she is being tested on any of them. */
export function requireNotUnderTest(records: Records, task: Task): void {
  if (task.status === "open") return;
  const words = new Set(task.material.words.map((entry) => idIn(task.material, entry)));
  const isTested = wordsUnderTest(records).some((entry) => words.has(idIn(task.material, entry)));
  if (isTested) throw new Refusal({ reason: "task_closed" });
}

/** Closing a test hands in the sheets that have empty boxes, opening it hands them back, and a verdict changes marks. */
export function regraded(records: Records, task: Task, now: number): [playerId: number, Work][] {
  if (task.activity !== "test") return [];
  return records.players.flatMap(({ id }): [number, Work][] => {
    const work = records.work(task.id, id);
    const grade = work && activityOf(task).gradeOf(task, work.state as Sitting["state"]);
    if (!grade || (grade.done === work.grade.done && grade.score === work.grade.score)) return [];
    grade.finishedOn = grade.done === task.size ? (work.grade.finishedOn ?? dateAt(now, task.utcOffset)) : undefined;
    return [[id, { ...work, grade }]];
  });
}

export interface Moved {
  sitting: Sitting;
  /** Undefined if nothing has changed, so that nothing need be stored. */
  work?: Work;
  applied: boolean;
  played?: Played;
}

export function move(sitting: Sitting, request: MoveRequest): Moved {
  const { room, task, today } = sitting;
  // Before the status, so that a move that got in just before the closing is still confirmed to its retry.
  if (request.seq !== sitting.state.seq) return { sitting, applied: false };
  if (room.status === "closed") throw new Refusal({ reason: "room_closed" });
  if (task.status === "closed") throw new Refusal({ reason: "task_closed" });

  const activity = activityOf(task);
  const { state, played } = activity.move(task, sitting.state, request, today);
  if (state === sitting.state) return { sitting, applied: true, played };
  const grade = activity.gradeOf(task, state, today);
  grade.finishedOn = grade.done === task.size ? (sitting.grade?.finishedOn ?? today) : undefined;
  return { sitting: { ...sitting, state, grade }, work: { state, grade }, applied: true, played };
}
