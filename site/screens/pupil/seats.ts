import type { Seat, TasksReply } from "../../../core/contract/room-replies.ts";
import type { KeyboardOptions } from "../../platform/routes.ts";
import { browserStore } from "../../platform/storage.ts";
import { itemsOf } from "../../platform/store.ts";
import { forgetGames } from "../../session/class-games.ts";

/** A pupil who plays in a room from this browser. A shared tablet has several. */
export interface MySeat {
  code: string;
  key: string;
  name: string;
  /** None until the server has answered. The key is kept from before, so that a lost reply costs no name. */
  id?: number;
  title: string;
  expires: string;
  /** She is the one on this room's screen. */
  isPlaying?: boolean;
  /** When she last did anything here. */
  activeAt?: number;
  /** Her pass, and the card's if she came by that, so that coming by either again takes up no further device. */
  passes?: string[];
  /** As they were last fetched, for when there is no connection. */
  tasks?: TasksReply["tasks"];
}

export const seats = browserStore({
  name: "seats",
  version: 1,
  open: (data) =>
    itemsOf<MySeat>(data, ({ code, key, name, title, expires }) =>
      [code, key, name, title, expires].every((text) => typeof text === "string"),
    ),
});

export function newPlayerKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function seatsIn(code: string): MySeat[] {
  return seats.read().filter((seat) => seat.code === code);
}

/** The key of her saved game in a task. */
export function gameKeyOf({ code, id }: MySeat, taskId = 1): string {
  return `room:${code}:${id}${taskId === 1 ? "" : `:${taskId}`}`;
}

/** Undefined if the key is not one of hers. */
export function taskIdIn(gameKey: string, seat: MySeat): number | undefined {
  const taskId = Number(gameKey.split(":")[3] ?? 1);
  return gameKey === gameKeyOf(seat, taskId) ? taskId : undefined;
}

export function seatFrom(
  { room: { code, title, expires }, player: { id, name, pass } }: Seat,
  key: string,
  usedPass = pass,
): MySeat {
  return { code, key, title, expires, id, name, passes: [pass, usedPass] };
}

/** A pupil who was saved before there were tasks has the one. */
export function tasksOn({ tasks, title, ...seat }: MySeat & KeyboardOptions): TasksReply["tasks"] {
  return (
    tasks ?? [
      {
        id: 1,
        title,
        activity: "hangman",
        size: 0,
        status: "open",
        setOn: "",
        language: "",
        letters: seat.letters,
        keys: seat.keys,
      },
    ]
  );
}

/** It takes the place of what was known of her: a join that had no answer, or an older key. */
export function keepSeat(seat: MySeat): void {
  const isHers = (old: MySeat): boolean => old.key === seat.key || (!!seat.id && gameKeyOf(old) === gameKeyOf(seat));
  seats.update((all) => [{ ...all.find(isHers), ...seat }, ...all.filter((old) => !isHers(old))]);
}

/** By then the tablet may be in other hands. */
const LONG_PAUSE = 20 * 60_000;

export function isLongAway({ activeAt = Date.now() }: MySeat): boolean {
  return Date.now() - activeAt > LONG_PAUSE;
}

/** With no key, the room asks who is playing. */
export function setPlaying(code: string, key?: string): void {
  seats.update((all) =>
    all.map((seat) => (seat.code === code ? { ...seat, isPlaying: seat.key === key, activeAt: Date.now() } : seat)),
  );
}

export function changeSeat(key: string, changes: Partial<MySeat>): void {
  const isChanged = (seat: MySeat): boolean =>
    seat.key === key && JSON.stringify(seat) !== JSON.stringify({ ...seat, ...changes });
  seats.update((all) =>
    all.some(isChanged) ? all.map((seat) => (isChanged(seat) ? { ...seat, ...changes } : seat)) : all,
  );
}

/** A test's answers that the server has not had yet. */
export const unsentAnswers = browserStore({
  name: "answers",
  version: 1,
  open: (data) =>
    itemsOf<{ key: string; position: number; word: string }>(
      data,
      ({ key, position, word }) => typeof key === "string" && typeof position === "number" && typeof word === "string",
    ),
});

export function forgetSeats(isUnwanted: (seat: MySeat) => boolean): void {
  const unwanted = seats.read().filter(isUnwanted);
  if (unwanted.length === 0) return;
  const isTheirs = ({ key }: { key: string }): boolean => unwanted.some((seat) => taskIdIn(key, seat));
  seats.update((all) => all.filter((seat) => !isUnwanted(seat)));
  forgetGames(isTheirs);
  unsentAnswers.update((all) => (all.some(isTheirs) ? all.filter((answer) => !isTheirs(answer)) : all));
}
