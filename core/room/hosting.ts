import { ROOM_LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { DAY } from "../base/time.ts";
import type { TaskChanges, TaskOptions } from "../contract/room-requests.ts";
import { cardAt } from "../games/deck.ts";
import { readWriting } from "../games/guess.ts";
import { turned } from "../lists/reverse.ts";
import type { Selection, WordList } from "../lists/word-list.ts";
import { cleanTitle, DEFAULT_TITLE, type Entry } from "../words/entries.ts";
import { dateAt, type Records, ROOM_VERSION, type Room, type Task, type TaskHead } from "./room.ts";

// What a teacher does to a room and its tasks.

/** Other answers for one word of a test. */
const MOST_ACCEPTED = 20;

/** What a new task needs from outside. */
interface Circumstances {
  now: number;
  seed: number;
  requestId: string;
}

/** A task that has no id yet. */
export type NewTask = Omit<Task, "id">;

export function newTask(source: WordList, options: TaskOptions, { now, seed, requestId }: Circumstances): NewTask {
  const { activity, maxMisses, clue, letters, keys, prompt, capitals, reverse, utcOffset } = options;
  const list = turned(source, reverse);
  const { alphabet, clueLanguage } = list;
  const words = drawn(list.words, options.size, seed).map((entry) => list.withOthers(entry));
  const manner = { prompt: prompt === "teacher" ? undefined : prompt, capitals, reverse };
  return {
    ...{ activity, maxMisses, clue, letters, keys, prompt, capitals, reverse, utcOffset, requestId, clueLanguage },
    title: cleanTitle(options.title) ?? (list.label.title || DEFAULT_TITLE),
    status: "open",
    size: words.length,
    setOn: dateAt(now, utcOffset),
    language: alphabet.language,
    material: { alphabet, clueLanguage, manner, words, signs: list.signs },
  };
}

function drawn(words: Selection, size: number, seed: number): Entry[] {
  if (words.size <= size) return words.inOwnersOrder();
  return Array.from({ length: size }, (_, place) => words.at(cardAt(place, words.size, seed)));
}

export function newRoom(title: string, { code, hostKeyHash }: Pick<Room, "code" | "hostKeyHash">, now: number): Room {
  return { version: ROOM_VERSION, code, hostKeyHash, title, status: "open", expires: now + ROOM_LIMITS.days * DAY };
}

/** A register or a further task makes a room a class, which lasts. */
export function keptLonger(room: Room, now: number): Room {
  return { ...room, expires: Math.max(room.expires, now + ROOM_LIMITS.classDays * DAY) };
}

export function nextTaskId({ room, tasks }: Records): number {
  if (tasks.length >= ROOM_LIMITS.tasks) throw new Refusal({ reason: "too_many_tasks", most: ROOM_LIMITS.tasks });
  return Math.max(tasks.at(-1)?.id ?? 0, room.lastDeleted?.task ?? 0) + 1;
}

export function afterDeleting(room: Room, kind: "task" | "player", id: number): Room {
  return { ...room, lastDeleted: { ...room.lastDeleted, [kind]: Math.max(id, room.lastDeleted?.[kind] ?? 0) } };
}

/** Whether this id was once in use. Deleting it again is then no fault, since the first answer may have been lost. */
export function wasDeleted({ lastDeleted }: Room, kind: "task" | "player", id: string): boolean {
  return /^[1-9]\d*$/.test(id) && Number(id) <= (lastDeleted?.[kind] ?? 0);
}

/** The newest, if there is no id. */
export function headWithId({ tasks }: Records, id?: string): TaskHead {
  const head = id === undefined ? tasks.at(-1) : tasks.find((task) => `${task.id}` === id);
  if (!head) throw new Refusal({ reason: "task_not_found" });
  return head;
}

export function withMaterial(records: Records, head: TaskHead): Task {
  return { ...head, material: records.material(head.id) };
}

/** A blank title changes nothing. */
export function withChanges<Titled extends { title: string }>(old: Titled, changes: Partial<Titled>): Titled {
  return { ...old, ...changes, title: cleanTitle(changes.title) ?? old.title };
}

/** A test's teacher has the last word on a spelling. It becomes one of the word's other answers, or stops being one. */
export function withVerdict(task: Task, verdict: TaskChanges["verdict"]): Task {
  if (!verdict) return task;
  const { position, right } = verdict;
  const entry = task.activity === "test" ? task.material.words[position - 1] : undefined;
  const typed = readWriting(verdict.typed);
  const others = [...(entry?.others ?? []).filter((other) => other !== typed), ...(right ? [typed] : [])];
  if (!entry || !typed || others.length > MOST_ACCEPTED) {
    throw new Refusal({ reason: "wrong_verdict", most: MOST_ACCEPTED });
  }
  const changed = { ...entry, others: others.length > 0 ? others : undefined };
  return {
    ...task,
    material: { ...task.material, words: task.material.words.map((old) => (old === entry ? changed : old)) },
  };
}

export function requireHost(room: Room, keyHash: string): void {
  if (keyHash !== room.hostKeyHash) throw new Refusal({ reason: "wrong_host_key" });
}

export function noSuchRoom(): Refusal {
  return new Refusal({ reason: "room_not_found", days: ROOM_LIMITS.days });
}
