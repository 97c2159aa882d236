import { Refusal } from "../../core/base/refusal.ts";
import { readCode } from "../../core/room/code.ts";
import { noSuchRoom } from "../../core/room/hosting.ts";
import type { Env } from "../api/env.ts";
import { type Answer, reach, valueIn } from "../objects.ts";
import type { RoomObject } from "./room-object.ts";

export type RoomStub = DurableObjectStub<RoomObject>;

export function requireRooms({ ROOMS, ROOMS_JURISDICTION }: Env): DurableObjectNamespace<RoomObject> {
  if (!ROOMS) throw new Refusal({ reason: "no_rooms" });
  return ROOMS_JURISDICTION ? ROOMS.jurisdiction(ROOMS_JURISDICTION) : ROOMS;
}

/** Calls one of a room's methods, and throws its refusal. */
export async function askRoom<Value>(
  env: Env,
  typedCode: string,
  call: (room: RoomStub) => Promise<Answer<Value>>,
): Promise<Value> {
  return valueIn(await reachRoom(env, typedCode, call));
}

export async function reachRoom<Result>(
  env: Env,
  typedCode: string,
  call: (room: RoomStub) => Promise<Result>,
): Promise<Result> {
  const rooms = requireRooms(env);
  const code = readCode(typedCode);
  if (!code) throw noSuchRoom();

  return reach(
    () => call(rooms.getByName(code)),
    (cause) => new Refusal({ reason: "rooms_unavailable", cause }),
  );
}
