import type { StorageCause } from "../../core/contract/reasons.ts";
import { Refusal } from "../../core/contract/refusal.ts";
import { readCode } from "../../core/room/code.ts";
import { noSuchRoom } from "../../core/room/hosting.ts";
import type { Env } from "../api/env.ts";
import { type Answer, valueIn } from "./answer.ts";
import type { RoomObject } from "./room-object.ts";

/** Before the second and the third try. A deploy restarts every object, and each is back within moments. */
const RETRY_DELAYS = [50, 250];

type Stub = DurableObjectStub<RoomObject>;

export function requireRooms({ ROOMS, ROOMS_JURISDICTION }: Env): DurableObjectNamespace<RoomObject> {
  if (!ROOMS) throw new Refusal({ reason: "no_rooms" });
  return ROOMS_JURISDICTION ? ROOMS.jurisdiction(ROOMS_JURISDICTION) : ROOMS;
}

/** Calls one of a room's methods, and throws its refusal. */
export async function askRoom<Value>(
  env: Env,
  typedCode: string,
  call: (room: Stub) => Promise<Answer<Value>>,
): Promise<Value> {
  return valueIn(await reachRoom(env, typedCode, call));
}

export async function reachRoom<Result>(
  env: Env,
  typedCode: string,
  call: (room: Stub) => Promise<Result>,
): Promise<Result> {
  const rooms = requireRooms(env);
  const code = readCode(typedCode);
  if (!code) throw noSuchRoom();

  for (let tries = 0; ; tries++) {
    try {
      // A stub that has failed once stays broken, so each try gets its own.
      return await call(rooms.getByName(code));
    } catch (error) {
      const cause = causeOf(error as PlatformError);
      const delay = RETRY_DELAYS[tries];
      if (!cause) throw error;
      if (cause !== "down" || delay === undefined) throw new Refusal({ reason: "rooms_unavailable", cause });
      await scheduler.wait(delay);
    }
  }
}

type PlatformError = Error & { retryable?: boolean; overloaded?: boolean };

/** Undefined for a fault of our own. */
function causeOf({ message, overloaded, retryable }: PlatformError): StorageCause | undefined {
  if (/exceeded allowed|quota/i.test(message)) return "quota";
  if (overloaded) return "busy";
  return retryable ? "down" : undefined;
}
