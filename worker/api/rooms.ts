import { type Context, Hono } from "hono";
import { ROOM_LIMITS } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/refusal.ts";
import type {
  MovedSeat,
  OpenedRoomReply,
  PlayerKeyReply,
  PlayerReply,
  RegisterReply,
  Results,
  Seat,
  TasksReply,
} from "../../core/contract/room-replies.ts";
import {
  JoinRequest,
  MoveRequest,
  PlayerRequest,
  RegisterRequest,
  RoomRequest,
  StatusRequest,
  TaskChanges,
  type TaskOptions,
  TaskRequest,
} from "../../core/contract/room-requests.ts";
import { isSharedId } from "../../core/lists/ids.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { CODE_LENGTH, codeFrom } from "../../core/room/code.ts";
import { type NewTask, newRoom, newTask } from "../../core/room/hosting.ts";
import { csvOf } from "../../core/room/sheet.ts";
import { roomViewOf } from "../../core/room/views.ts";
import { cleanTitle } from "../../core/words/entries.ts";
import { hashKey, newKey, randomNumbers, randomSeed } from "../crypto.ts";
import type { Answer } from "../objects.ts";
import { askRoom, type RoomStub, reachRoom, requireRooms } from "../rooms/reach.ts";
import { KEY_HASH_HEADER, refusedSocket, SUBPROTOCOL } from "../rooms/sockets.ts";
import { loadLatestList } from "../store/store.ts";
import type { AppEnv } from "./env.ts";
import { listFor } from "./games.ts";
import { requireKey, requireMaker, requireOwner, requireSharing, requireWriteAllowance } from "./guards.ts";
import { logTrouble } from "./problems.ts";
import { noContent, reply, replyWithJson, spreadsheet } from "./reply.ts";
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
async function listForRoom(c: Context<AppEnv>, options: TaskOptions): Promise<WordList> {
  const { list: id = "", ownerKey } = options;
  if (!isSharedId(id)) return listFor(options, c.env);
  const list = await loadLatestList(c.env, id);
  if (!ownerKey) throw new Refusal({ reason: "no_owner_key_for_room" });
  await requireOwner(c, list, ownerKey);
  return list;
}

async function taskFor(c: Context<AppEnv>, options: TaskOptions, requestId = newKey()): Promise<NewTask> {
  return newTask(await listForRoom(c, options), options, { now: Date.now(), seed: randomSeed(), requestId });
}

/** Calls the room with the hash of the request's key, and the task that it asks for. */
function asking(keyHashOf: typeof hostKeyHash) {
  return async <Value>(
    c: Context<AppEnv>,
    call: (room: RoomStub, keyHash: string, task?: string) => Promise<Answer<Value>>,
  ): Promise<Value> => {
    const keyHash = await keyHashOf(c);
    return askRoom(c.env, c.req.param("code") ?? "", (room) => call(room, keyHash, c.req.query("task")));
  };
}

const [asHost, asPlayer] = [asking(hostKeyHash), asking(playerKeyHash)];

function resultsFor(c: Context<AppEnv>): Promise<Results> {
  return asHost<Results>(c, (room, host, task) => room.results(host, task));
}

export const rooms = new Hono<AppEnv>();

rooms.post("/", async (c) => {
  requireRooms(c.env);
  requireSharing(c, "rooms_disabled");
  await requireMaker(c, "too_many_rooms");
  const options = await jsonBody(c, RoomRequest);
  const task = await taskFor(c, options);
  const hostKey = newKey();
  const [title, hostKeyHash] = [cleanTitle(options.name) ?? task.title, await hashKey(hostKey)];
  for (;;) {
    const room = newRoom(title, { code: codeFrom(randomNumbers(CODE_LENGTH)), hostKeyHash }, Date.now());
    const wasFree = await askRoom<boolean>(c.env, room.code, (object) => object.create(room, task));
    if (wasFree) return reply<OpenedRoomReply>({ room: roomViewOf(room, { ...task, id: 1 }), hostKey }, 201);
  }
});

rooms
  .get("/:code", async (c) => reply(await askRoom(c.env, c.req.param("code"), (room) => room.describe())))
  .patch(async (c) => {
    const changes = await jsonBody(c, StatusRequest);
    return reply(await asHost(c, (room, host) => room.editRoom(host, changes)));
  })
  .delete((c) => asHost(c, (room, host) => room.delete(host)).then(noContent));

rooms
  .get("/:code/tasks", async (c) => reply(await asPlayer<TasksReply>(c, (room, key) => room.tasks(key))))
  .post(async (c) => {
    await requireWriteAllowance(c, "too_many_rooms");
    const options = await jsonBody(c, TaskRequest);
    const task = await taskFor(c, options, options.requestId || undefined);
    return reply(await asHost(c, (room, host) => room.addTask(host, task)), 201);
  });

rooms
  .patch("/:code/tasks/:id", async (c) => {
    const changes = await jsonBody(c, TaskChanges);
    return reply(await asHost(c, (room, host) => room.editTask(host, c.req.param("id"), changes)));
  })
  .delete((c) => asHost(c, (room, host) => room.deleteTask(host, c.req.param("id"))).then(noContent));

rooms
  .get("/:code/register", async (c) => reply(await asHost<RegisterReply>(c, (room, host) => room.register(host))))
  .post(async (c) => {
    const { names } = await jsonBody(c, RegisterRequest);
    return reply(await asHost<RegisterReply>(c, (room, host) => room.register(host, names)), 201);
  });

rooms.post("/:code/players", async (c) => {
  const way = await jsonBody(c, JoinRequest);
  const { seat, isNew } = await asPlayer<{ seat: Seat; isNew: boolean }>(c, (room, key) => room.join(key, way));
  return reply(seat, isNew ? 201 : 200);
});

rooms.post("/:code/moves", async (c) => {
  const move = await jsonBody(c, MoveRequest);
  return reply(await asPlayer<MovedSeat>(c, (room, key, task) => room.move(key, task, move)));
});

// One route for both, since Hono's quickest router cannot have "me" beside ":id".
rooms
  .get("/:code/players/:id", async (c) => {
    const id = c.req.param("id");
    if (id === "me") return reply(await asPlayer<Seat>(c, (room, key, task) => room.seat(key, task)));
    return replyWithJson(await asHost<string>(c, (room, host) => room.report(host, id)));
  })
  .patch(async (c) => {
    const changes = await jsonBody(c, PlayerRequest);
    return reply(
      await asHost<PlayerReply>(c, (room, host, task) => room.editPlayer(host, c.req.param("id"), task, changes)),
    );
  })
  .delete((c) => asHost(c, (room, host) => room.erasePlayer(host, c.req.param("id"))).then(noContent));

rooms.post("/:code/players/:id/key", async (c) => {
  const playerKey = newKey();
  const keyHash = await hashKey(playerKey);
  await asHost(c, (room, host) => room.replacePlayerKey(host, c.req.param("id"), keyHash));
  return reply<PlayerKeyReply>({ playerKey });
});

rooms.post("/:code/players/:id/pass", async (c) =>
  reply(await asHost(c, (room, host) => room.replacePass(host, c.req.param("id")))),
);

rooms.get("/:code/overview", async (c) => replyWithJson(await asHost<string>(c, (room, host) => room.overview(host))));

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
