import type { JSX } from "preact";
import { ROOM_LIMITS } from "../../core/base/limits.ts";
import { DAY } from "../../core/base/time.ts";
import type { RoomView } from "../../core/contract/room-replies.ts";
import { resultsPath, wallPath } from "../platform/routes.ts";
import { browserStore } from "../platform/storage.ts";
import { itemsOf } from "../platform/store.ts";
import { localDateAt } from "../session/calendar.ts";
import { text } from "../text/text.ts";

export function MyRooms(): JSX.Element {
  const rooms = myRooms.read();
  return (
    <section class="owned">
      <h2>{text.teacher.myRooms}</h2>
      {rooms.length === 0 && <p class="note">{text.teacher.noRooms}</p>}
      <ul>
        {rooms.map(({ code, title, expires }) => (
          <li key={code} class="card">
            <p>
              <b dir="auto">{title}</b>{" "}
              <span class="note">
                {hasExpired({ expires })
                  ? text.teacher.ended(localDateAt(expires))
                  : text.teacher.codeKeptUntil(code, localDateAt(expires), expires)}
              </span>
            </p>
            <div class="row">
              <a class="link" href={wallPath(code)}>
                {text.teacher.projector}
              </a>
              <a class="link" href={resultsPath(code)}>
                {text.teacher.results}
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A room that this browser has the key to. It holds no pupil's name. */
export interface MyRoom extends Pick<RoomView, "code" | "title" | "expires"> {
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

export function hasExpired({ expires }: Pick<MyRoom, "expires">): boolean {
  return Date.parse(expires) < Date.now();
}

export function rememberRoom({ code, title, expires }: RoomView, hostKey: string): void {
  const room = { ...findMyRoom(code), code, title, expires, hostKey };
  // A key is dropped only by the server's clock, which said this when the room was opened. This device's may be wrong.
  const openedAt = Date.parse(expires) - ROOM_LIMITS.days * DAY;
  myRooms.update((all) => [room, ...all.filter((old) => old.code !== code && Date.parse(old.expires) > openedAt)]);
}

export function setHidesNames(code: string, hidesNames: boolean | undefined): void {
  myRooms.update((all) => all.map((room) => (room.code === code ? { ...room, hidesNames } : room)));
}

export function forgetRoom(code: string): void {
  myRooms.update((all) => all.filter((room) => room.code !== code));
}
