import type { RoomView } from "../../core/contract/room-replies.ts";
import { api } from "../platform/api.ts";
import { browserStore } from "../platform/storage.ts";
import { itemsOf } from "../platform/store.ts";
import { type Noted, noteForgotten } from "../session/my-lists.ts";

/** A class that this browser has the key to. It holds no pupil's name. */
export interface MyRoom extends Pick<RoomView, "code" | "title" | "expires">, Noted {
  hostKey: string;
  /** Her choice, until the room has it too. So the names go at once, with no connection as well. */
  hidesNames?: boolean;
}

export const myRooms = browserStore({
  name: "rooms",
  version: 1,
  open: (data) =>
    itemsOf<MyRoom>(data, ({ code, title, expires, hostKey }) =>
      [code, title, expires, hostKey].every((text) => typeof text === "string"),
    ),
});

export function findMyRoom(code: string): MyRoom | undefined {
  return myRooms.read().find((room) => room.code === code);
}

/** By this device's clock and last news, either of which may be wrong. So it never costs a key. */
export function hasExpired({ expires }: Pick<MyRoom, "expires">): boolean {
  return Date.parse(expires) < Date.now();
}

export function rememberRoom({ code, title, expires }: RoomView, hostKey: string): void {
  const old = findMyRoom(code);
  if (old?.title === title && old.expires === expires && old.hostKey === hostKey) return;
  const room = { ...old, code, title, expires, hostKey, notedAt: Date.now() };
  myRooms.update((all) => [room, ...all.filter((other) => other.code !== code)]);
}

export function setHidesNames(code: string, hidesNames: boolean | undefined): void {
  myRooms.update((all) => all.map((room) => (room.code === code ? { ...room, hidesNames } : room)));
}

export function forgetRoom(code: string): void {
  noteForgotten(code, findMyRoom(code));
  myRooms.update((all) => all.filter((room) => room.code !== code));
}

/** Calls one of a class's routes as its teacher. */
export function askClass<Reply>(
  { code, hostKey }: Pick<MyRoom, "code" | "hostKey">,
  method: string,
  route: string,
  body?: object,
): Promise<Reply> {
  return api<Reply>(method, `/rooms/${code}${route}`, body, hostKey);
}

/** One tap sets a task, so her classes must not change places. */
export function byTitle(one: MyRoom, other: MyRoom): number {
  return one.title.localeCompare(other.title, undefined, { numeric: true }) || one.code.localeCompare(other.code);
}
