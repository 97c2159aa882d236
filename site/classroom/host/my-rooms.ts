import type { RoomView } from "../../../core/contract/room-replies.ts";
import { browserStore } from "../../storage/browser.ts";
import { itemsOf } from "../../storage/shapes.ts";

/** A room that this browser has the key to. It holds no pupil's name. */
export interface MyRoom extends Pick<RoomView, "code" | "title" | "expires"> {
  hostKey: string;
  hidesNames?: boolean;
  /** The pupils whose names look rude, but which the teacher has let on to the projector. */
  allowedIds?: number[];
}

export const myRooms = browserStore({
  name: "rooms",
  version: 1,
  open: (data) =>
    itemsOf<MyRoom>(data, ({ code, title, expires, hostKey, allowedIds = [] }) => {
      return [code, title, expires, hostKey].every((text) => typeof text === "string") && Array.isArray(allowedIds);
    }),
});

export function findMyRoom(code: string): MyRoom | undefined {
  return myRooms.read().find((room) => room.code === code);
}

export function hasExpired({ expires }: Pick<MyRoom, "expires">): boolean {
  return Date.parse(expires) < Date.now();
}

export function rememberRoom({ code, title, expires }: RoomView, hostKey: string): void {
  const room = { ...findMyRoom(code), code, title, expires, hostKey };
  myRooms.update((all) => [room, ...all.filter((other) => other.code !== code && !hasExpired(other))]);
}

export function changeRoom(code: string, changes: Pick<MyRoom, "hidesNames" | "allowedIds">): void {
  myRooms.update((all) => all.map((room) => (room.code === code ? { ...room, ...changes } : room)));
}

export function forgetRoom(code: string): void {
  myRooms.update((all) => all.filter((room) => room.code !== code));
}
