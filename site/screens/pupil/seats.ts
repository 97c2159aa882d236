import type { Seat } from "../../../core/contract/room-replies.ts";
import type { KeyboardOptions } from "../../platform/routes.ts";
import { browserStore } from "../../platform/storage.ts";
import { itemsOf } from "../../platform/store.ts";
import { forgetGames } from "../../session/class-games.ts";

/** A pupil who plays in a room from this browser. A shared tablet has several. */
export interface MySeat extends KeyboardOptions {
  code: string;
  key: string;
  name: string;
  /** None until the server has answered. The key is kept from before, so that a lost reply costs no name. */
  id?: number;
  title: string;
  expires: string;
  /** She is the one on this room's screen. */
  isPlaying?: boolean;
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

/** The key of her saved game. */
export function gameKeyOf({ code, id }: MySeat): string {
  return `room:${code}:${id}`;
}

export function seatFrom({ room: { code, title, expires, letters, keys }, player }: Seat, key: string): MySeat {
  return { code, key, title, expires, letters, keys, ...player };
}

/** It takes the place of what was known of her: a join that had no answer, or an older key. */
export function keepSeat(seat: MySeat): void {
  const isHers = (old: MySeat): boolean => old.key === seat.key || (!!seat.id && gameKeyOf(old) === gameKeyOf(seat));
  seats.update((all) => [{ ...all.find(isHers), ...seat }, ...all.filter((old) => !isHers(old))]);
}

/** With no key, the room asks who is playing. */
export function setPlaying(code: string, key?: string): void {
  seats.update((all) => all.map((seat) => (seat.code === code ? { ...seat, isPlaying: seat.key === key } : seat)));
}

export function followRename(key: string, name: string): void {
  const isRenamed = (seat: MySeat): boolean => seat.key === key && seat.name !== name;
  seats.update((all) => (all.some(isRenamed) ? all.map((seat) => (isRenamed(seat) ? { ...seat, name } : seat)) : all));
}

export function forgetSeats(isUnwanted: (seat: MySeat) => boolean): void {
  const gameKeys = seats.read().filter(isUnwanted).map(gameKeyOf);
  if (gameKeys.length === 0) return;
  seats.update((all) => all.filter((seat) => !isUnwanted(seat)));
  forgetGames(({ key }) => gameKeys.includes(key));
}
