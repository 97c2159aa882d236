import { type Context, Hono } from "hono";
import { ROOM_LIMITS } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";
import type { MovedSeat, OpenedRoomReply, PlayerKeyReply, Results } from "../../core/contract/room-replies.ts";
import {
  JoinRequest,
  MoveRequest,
  PlayerRequest,
  type RoomOptions,
  RoomRequest,
  StatusRequest,
} from "../../core/contract/room-requests.ts";
import { isSharedId } from "../../core/lists/ids.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { CODE_LENGTH, codeFrom } from "../../core/room/code.ts";
import { newRoom } from "../../core/room/hosting.ts";
import { csvOf } from "../../core/room/sheet.ts";
import { roomViewOf } from "../../core/room/views.ts";
import { hashKey, newKey, randomSeed } from "../crypto.ts";
import { askRoom, reachRoom, requireRooms } from "../rooms/reach.ts";
import { KEY_HASH_HEADER, refusedSocket, SUBPROTOCOL } from "../rooms/sockets.ts";
import { loadLatestList } from "../store/store.ts";
import type { AppEnv } from "./env.ts";
import { listFor } from "./games.ts";
import { requireKey, requireMaker, requireOwner, requireSharing } from "./guards.ts";
import { logTrouble } from "./problems.ts";
import { noContent, reply, spreadsheet } from "./reply.ts";
import { jsonBody } from "./request.ts";

// Bodies are checked and keys are hashed here, so that a room's one thread does as little as it can.

function hostKeyHash(c: Context<AppEnv>): Promise<string> {
  return hashKey(requireKey(c, "no_host_key"));
}

/** A pupil's client makes its own key, so one that could be guessed is refused. */
function playerKeyHash(c: Context<AppEnv>): Promise<string> {
  const key = requireKey(c, "no_player_key");
  const { shortest, longest } = ROOM_LIMITS.playerKey;
  if (key.length >= shortest && key.length <= longest && /^[\w-]+$/.test(key)) return hashKey(key);
  throw new Refusal({ reason: "unfit_player_key", shortest, longest });
}

/** A room's host sees all its words, so a shared list's link is not enough. */
async function listForRoom(c: Context<AppEnv>, options: RoomOptions): Promise<WordList> {
  const { list: id = "", ownerKey } = options;
  if (!isSharedId(id)) return listFor(options, c.env);
  const list = await loadLatestList(c.env, id);
  if (!ownerKey) throw new Refusal({ reason: "no_owner_key_for_room" });
  await requireOwner(c, list, ownerKey);
  return list;
}

async function resultsFor(c: Context<AppEnv, "/:code">): Promise<Results> {
  const host = await hostKeyHash(c);
  return askRoom<Results>(c.env, c.req.param("code"), (room) => room.results(host));
}

export const rooms = new Hono<AppEnv>();

rooms.post("/", async (c) => {
  requireRooms(c.env);
  requireSharing(c, "rooms_disabled");
  await requireMaker(c, "too_many_rooms");
  const options = await jsonBody(c, RoomRequest);
  const list = await listForRoom(c, options);
  const hostKey = newKey();
  const circumstances = { hostKeyHash: await hashKey(hostKey), now: Date.now(), seed: randomSeed() };
  for (;;) {
    const code = codeFrom(crypto.getRandomValues(new Uint32Array(CODE_LENGTH)));
    const room = newRoom(list, options, { ...circumstances, code });
    const wasFree = await askRoom<boolean>(c.env, code, (object) => object.create(room));
    if (wasFree) return reply<OpenedRoomReply>({ room: roomViewOf(room), hostKey }, 201);
  }
});

rooms
  .get("/:code", async (c) => reply(await askRoom(c.env, c.req.param("code"), (room) => room.describe())))
  .patch(async (c) => {
    const changes = await jsonBody(c, StatusRequest);
    const host = await hostKeyHash(c);
    return reply(await askRoom(c.env, c.req.param("code"), (room) => room.editRoom(host, changes)));
  })
  .delete(async (c) => {
    const host = await hostKeyHash(c);
    await askRoom(c.env, c.req.param("code"), (room) => room.delete(host));
    return noContent();
  });

rooms.post("/:code/players", async (c) => {
  const { name } = await jsonBody(c, JoinRequest);
  const newcomer = { name, keyHash: await playerKeyHash(c), seed: randomSeed() };
  const { seat, isNew } = await askRoom(c.env, c.req.param("code"), (room) => room.join(newcomer));
  return reply(seat, isNew ? 201 : 200);
});

rooms.get("/:code/players/me", async (c) => {
  const player = await playerKeyHash(c);
  return reply(await askRoom(c.env, c.req.param("code"), (room) => room.seat(player)));
});

rooms.post("/:code/moves", async (c) => {
  const move = await jsonBody(c, MoveRequest);
  const player = await playerKeyHash(c);
  return reply(await askRoom<MovedSeat>(c.env, c.req.param("code"), (room) => room.move(player, move)));
});

rooms.patch("/:code/players/:id", async (c) => {
  const { code, id } = c.req.param();
  const changes = await jsonBody(c, PlayerRequest);
  const host = await hostKeyHash(c);
  return reply(await askRoom(c.env, code, (room) => room.editPlayer(host, id, changes)));
});

rooms.post("/:code/players/:id/key", async (c) => {
  const { code, id } = c.req.param();
  const playerKey = newKey();
  const [host, keyHash] = [await hostKeyHash(c), await hashKey(playerKey)];
  await askRoom(c.env, code, (room) => room.replacePlayerKey(host, id, keyHash));
  return reply<PlayerKeyReply>({ playerKey });
});

rooms.get("/:code/results", async (c) => reply(await resultsFor(c)));

rooms.get("/:code/results.csv", async (c) => {
  const results = await resultsFor(c);
  return spreadsheet(`hangword-${results.room.code}.csv`, csvOf(results));
});

// A browser cannot set a socket's headers, and an address may be logged, so the key comes as a subprotocol.
rooms.get("/:code/live", async (c) => {
  const offered = c.req.header("Sec-WebSocket-Protocol")?.split(/\s*,\s*/) ?? [];
  const isSocket = c.req.header("Upgrade")?.toLowerCase() === "websocket" && offered.includes(SUBPROTOCOL);
  if (!isSocket) throw new Refusal({ reason: "not_a_socket" });
  const key = offered.find((name) => name !== SUBPROTOCOL);
  if (!key) return refusedSocket({ reason: "no_host_key" });

  const headers = { Upgrade: "websocket", [KEY_HASH_HEADER]: await hashKey(key) };
  return reachRoom(c.env, c.req.param("code"), (room) => room.fetch(c.req.url, { headers })).catch((error) => {
    logTrouble(error, c);
    if (error instanceof Refusal) return refusedSocket(error.params);
    throw error;
  });
});
