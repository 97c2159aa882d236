import { DAY } from "../base/time.ts";
import type { ActivityName, CLUE_RULES, Mode, ROOM_STATUSES } from "../contract/names.ts";
import type { Grade, TaskView } from "../contract/room-replies.ts";
import type { Material } from "../learning/material.ts";

/*
 * A room, which the page calls a class, is stored as the JSON of these types, so they are a stored format:
 * an optional field may be added, and any other change needs a new version and a migration.
 */
export const ROOM_VERSION = 2;

export interface Room {
  version: number;
  code: string;
  hostKeyHash: string;
  title: string;
  status: (typeof ROOM_STATUSES)[number];
  hidesNames?: boolean;
  hasRegister?: boolean;
  expires: number;
  /** The highest ids of any that were deleted. No id is used twice, since a browser may still know the old one. */
  lastDeleted?: { task?: number; player?: number };
}

/** All of a task but its words. Only `title` and `status` change. */
export interface TaskHead extends Omit<TaskView, "activity"> {
  /** The rules run any game, though the API sets only some. */
  activity: ActivityName | Mode;
  maxMisses?: number;
  clue: (typeof CLUE_RULES)[number];
  /** Minutes ahead of UTC. */
  utcOffset: number;
  /** Names the request that set it. */
  requestId: string;
}

/** Its words are frozen when it is set, though a test's may gain other answers. */
export interface Task extends TaskHead {
  material: Material;
}

export interface Player {
  id: number;
  name: string;
  /** Of her devices, the latest last. */
  keyHashes: string[];
  /** Short enough to type, and so slowed against guessing. Both are kept as they are, so that a card can be printed again. */
  pass: string;
  card: string;
  /** For her order of each task's words. */
  seed: number;
  removed: boolean;
  /** The teacher has said that this name may be projected, even if it looks rude. */
  approved?: boolean;
}

/** What one pupil has done in one task. Only that task's activity reads `state`. */
export interface Work<State = unknown> {
  grade: Grade;
  state: State;
}

/** A room as its rules read it. Only what is asked for is fetched, so a move costs the same in any week. */
export interface Records {
  room: Room;
  /** Both in the order of their ids. */
  players: readonly Player[];
  tasks: readonly TaskHead[];
  material(taskId: number): Material;
  work(taskId: number, playerId: number): Work | undefined;
  /** Of one pupil, or of all. */
  grades(playerId?: number): [taskId: number, playerId: number, Grade][];
}

/** From Monday to the weekend. */
const SCHOOL_WEEK = 5 * DAY;

/** Two tasks of one week are worked side by side, and neither takes over from the other. */
export function isOfEarlierWeek(task: Pick<TaskView, "setOn">, other: Pick<TaskView, "setOn">): boolean {
  return Date.parse(other.setOn) - Date.parse(task.setOn) >= SCHOOL_WEEK;
}

/** The class's own date. */
export function dateAt(time: number, utcOffset: number): string {
  return new Date(time + utcOffset * 60_000).toISOString().slice(0, 10);
}
