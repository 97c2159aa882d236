import { type ActivityName, MODE_TRAITS } from "../contract/names.ts";
import type {
  Grade,
  MovedSeat,
  Overview,
  PassHolder,
  Play,
  PlayerView,
  PupilReport,
  Results,
  RoomView,
  Seat,
  TasksReply,
  TaskView,
} from "../contract/room-replies.ts";
import { outcomeOf } from "../games/play.ts";
import { headWithId, withMaterial } from "./hosting.ts";
import { activityOf, type Moved, type Sitting } from "./playing.ts";
import type { Player, Records, Room, Task, TaskHead, Work } from "./room.ts";

// What each person may see of a room.

/** For anyone with the code. It has the settings of one task. */
export function roomViewOf(room: Room, { activity, language, size, letters, keys, ...task }: TaskHead): RoomView {
  const { code, title, status, hidesNames, hasRegister } = room;
  const maxMisses =
    activity === "test" ? 1 : activity === "learn" ? 2 : (task.maxMisses ?? MODE_TRAITS[activity].usualMisses ?? 0);
  const expires = new Date(room.expires).toISOString();
  return { code, title, language, size, maxMisses, letters, keys, status, hasRegister, hidesNames, expires };
}

export function taskViewOf(task: TaskHead): TaskView {
  const { id, title, activity, size, status, setOn, language, clueLanguage, prompt, capitals, reverse, letters, keys } =
    task;
  return {
    id,
    title,
    activity: activity as ActivityName,
    size,
    status,
    setOn,
    language,
    clueLanguage,
    prompt,
    capitals,
    reverse,
    letters,
    keys,
  };
}

/** For a pupil: no other's name or answer, and no word that she has not been dealt. */
export function seatOf({ room, task, player: { id, name, pass }, state, today }: Sitting): Seat {
  const own = activityOf(task).seatOf(task, state, today);
  return { room: roomViewOf(room, task), task: taskViewOf(task), player: { id, name, pass }, seq: state.seq, ...own };
}

export function movedSeatOf({ sitting, applied, played }: Moved): MovedSeat {
  const seat = seatOf(sitting);
  return { ...seat, applied, outcome: played && seat.game ? outcomeOf(played, seat.game) : undefined };
}

/** For a pupil, each has her grade. An open test's score would tell her which of her answers are right. */
export function tasksOf(records: Records, player?: Player): TasksReply {
  const grades = new Map(player && records.grades(player.id).map(([taskId, , grade]) => [taskId, grade]));
  const tasks = records.tasks.map((task) => {
    const grade = grades.get(task.id);
    const isSecret = task.activity === "test" && task.status === "open";
    return { ...taskViewOf(task), grade: grade && isSecret ? { ...grade, score: undefined } : grade };
  });
  return { tasks };
}

// The rest are for the host.

function playsIn(task: Task, work: Work | undefined): (Play | null)[] {
  return work ? activityOf(task).playsOf(task, work.state as Sitting["state"]) : new Array(task.size).fill(null);
}

export function playerViewOf(records: Records, task: Task, { id, name, removed, approved }: Player): PlayerView {
  return { id, name, removed, approved, plays: playsIn(task, records.work(task.id, id)).slice(0, task.size) };
}

export function resultsOf(records: Records, task: Task): Results {
  const players = records.players.map((player) => playerViewOf(records, task, player));
  return { room: roomViewOf(records.room, task), task: taskViewOf(task), words: task.material.words, players };
}

export function passHolderOf({ id, name, pass, card }: Player): PassHolder {
  return { id, name, pass, card };
}

/** Pupils by tasks. It reads only grades, and so stays cheap in week 40. */
export function overviewOf(records: Records): Overview {
  const { room, tasks } = records;
  const places = new Map(tasks.map(({ id }, place) => [id, place]));
  const players = records.players.flatMap(({ id, name, removed }) =>
    removed ? [] : { id, name, grades: new Array<Grade | null>(tasks.length).fill(null) },
  );
  const byId = new Map(players.map(({ id, grades }) => [id, grades]));
  for (const [taskId, playerId, grade] of records.grades()) {
    const grades = byId.get(playerId);
    if (grades) grades[places.get(taskId) as number] = grade;
  }
  return { room: roomViewOf(room, headWithId(records)), tasks: tasks.map(taskViewOf), players };
}

export function reportOn(records: Records, player: Player): PupilReport {
  const tasks = records.tasks.map((head) => {
    const [task, work] = [withMaterial(records, head), records.work(head.id, player.id)];
    const plays = playsIn(task, work);
    const carried = (work && activityOf(task).carriedIn?.(work.state as Sitting["state"])) ?? [];
    const words = [...task.material.words, ...carried].map(({ word }, at) => ({
      word,
      play: plays[at] ?? null,
      isCarried: at >= task.size || undefined,
    }));
    return { ...taskViewOf(head), grade: work?.grade ?? null, words };
  });
  return { player: { ...passHolderOf(player), removed: player.removed }, tasks };
}
