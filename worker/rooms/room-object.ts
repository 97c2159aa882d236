import { DurableObject } from "cloudflare:workers";
import { Refusal } from "../../core/base/refusal.ts";
import type {
  MovedSeat,
  PassHolder,
  PlayerReply,
  RegisterReply,
  Results,
  RoomReply,
  Seat,
  TaskReply,
  TasksReply,
} from "../../core/contract/room-replies.ts";
import type {
  JoinRequest,
  MoveRequest,
  PlayerRequest,
  StatusRequest,
  TaskChanges,
} from "../../core/contract/room-requests.ts";
import {
  afterDeleting,
  headWithId,
  keptLonger,
  type NewTask,
  nextTaskId,
  noSuchRoom,
  requireHost,
  wasDeleted,
  withChanges,
  withMaterial,
  withVerdict,
} from "../../core/room/hosting.ts";
import { move, regraded, requireNotUnderTest, type Sitting, sittingOf } from "../../core/room/playing.ts";
import type { Player, Records, Room, Task, TaskHead } from "../../core/room/room.ts";
import {
  edit,
  joinByName,
  joinByPass,
  newSecrets,
  PassGuard,
  playerWithId,
  playerWithKey,
  registered,
} from "../../core/room/roster.ts";
import {
  movedSeatOf,
  overviewOf,
  passHolderOf,
  playerViewOf,
  reportOn,
  resultsOf,
  roomViewOf,
  seatOf,
  tasksOf,
  taskViewOf,
} from "../../core/room/views.ts";
import { randomNumbers } from "../crypto.ts";
import { type Answer, answerOf, untilDone } from "../objects.ts";
import { RoomStorage } from "./room-storage.ts";
import { KEY_HASH_HEADER, refusedSocket, Sockets } from "./sockets.ts";

type Later<Value> = Promise<Answer<Value>>;

/** A task's id as a request gives it. With none, the newest is meant. */
type TaskId = string | undefined;

/**
 * One room, named by its code. Each method reads, applies a rule from core/room and writes. It waits for nothing but
 * storage, so no other call comes in half way. The runtime holds an answer back until the write before it is safely stored.
 * Every method may be called twice, because the Worker tries again after a restart.
 */
export class RoomObject extends DurableObject {
  private readonly stored = new RoomStorage(this.ctx.storage);
  private readonly sockets = new Sockets(this.ctx);
  private readonly guard = new PassGuard();

  /** False if another room has this code. */
  create(room: Room, task: NewTask): Later<boolean> {
    return answerOf(async () => {
      const existing = this.stored.read()?.room;
      if (existing) return existing.hostKeyHash === room.hostKeyHash;
      await this.stored.keepUntil(room);
      this.stored.create(room, { ...task, id: 1 });
      return true;
    });
  }

  describe(): Later<RoomReply> {
    return this.inRoom((records) => ({ room: roomViewOf(records.room, headWithId(records)) }));
  }

  // For a pupil

  join(keyHash: string, { name, pass = "" }: JoinRequest): Later<{ seat: Seat; isNew: boolean }> {
    return this.inRoom((before) => {
      const player =
        name === undefined
          ? joinByPass(before, pass, keyHash, this.guard, Date.now())
          : joinByName(before, name, keyHash, randomNumbers);
      const isNew = !before.players.includes(player);
      const records = isNew ? this.savePlayer(player) : before;
      return { seat: seatOf(sittingOf(records, taskIn(records), player, Date.now())), isNew };
    });
  }

  seat(keyHash: string, taskId: TaskId): Later<Seat> {
    return this.inRoom((records) => seatOf(sittingFor(records, keyHash, taskId)));
  }

  move(keyHash: string, taskId: TaskId, request: MoveRequest): Later<MovedSeat> {
    return this.inRoom((records) => {
      const moved = move(sittingFor(records, keyHash, taskId), request);
      const { task, player } = moved.sitting;
      if (moved.work) {
        this.stored.saveWork(task.id, player.id, moved.work);
        this.sockets.tell((watched) =>
          headAsWatched(records, watched).id === task.id ? { player: playerViewOf(records, task, player) } : undefined,
        );
      }
      return movedSeatOf(moved);
    });
  }

  /** For the host too. */
  tasks(keyHash: string): Later<TasksReply> {
    return this.inRoom((records) =>
      tasksOf(records, keyHash === records.room.hostKeyHash ? undefined : playerWithKey(records.players, keyHash)),
    );
  }

  // For the host

  results(hostKeyHash: string, taskId: TaskId): Later<Results> {
    return this.forHost(hostKeyHash, (records) => resultsOf(records, taskIn(records, taskId)));
  }

  /** As JSON, since copying a year's grades to the Worker one by one would cost more than finding them. */
  overview(hostKeyHash: string): Later<string> {
    return this.forHost(hostKeyHash, (records) => JSON.stringify(overviewOf(records)));
  }

  report(hostKeyHash: string, id: string): Later<string> {
    return this.forHost(hostKeyHash, (records) => JSON.stringify(reportOn(records, playerWithId(records.players, id))));
  }

  editRoom(hostKeyHash: string, changes: StatusRequest): Later<RoomReply> {
    return this.forHost(hostKeyHash, ({ room }) => {
      const records = this.stored.change(() => this.stored.saveRoom(withChanges(room, changes)));
      this.sockets.tell((watched) => ({ room: roomViewOf(records.room, headAsWatched(records, watched)) }));
      return { room: roomViewOf(records.room, headWithId(records)) };
    });
  }

  addTask(hostKeyHash: string, asked: NewTask): Later<TaskReply> {
    return this.forHost(hostKeyHash, async (records) => {
      const known = records.tasks.find(({ requestId }) => requestId === asked.requestId);
      if (known) return { task: taskViewOf(known) };
      const task = { ...asked, id: nextTaskId(records) };
      await this.extend(records.room, () => this.stored.saveTask(task));
      return { task: taskViewOf(task) };
    });
  }

  editTask(hostKeyHash: string, id: string, { verdict, ...changes }: TaskChanges): Later<TaskReply> {
    return this.forHost(hostKeyHash, (records) => {
      const task = withVerdict(withChanges(taskIn(records, id), changes), verdict);
      this.changeAll(() => {
        this.stored.saveTask(task);
        for (const [playerId, work] of regraded(records, task, Date.now()))
          this.stored.saveWork(task.id, playerId, work);
      });
      return { task: taskViewOf(task) };
    });
  }

  deleteTask(hostKeyHash: string, id: string): Later<void> {
    return this.forHost(hostKeyHash, (records) => {
      if (wasDeleted(records.room, "task", id) && !records.tasks.some((task) => `${task.id}` === id)) return;
      const head = headWithId(records, id);
      if (records.tasks.length === 1) throw new Refusal({ reason: "only_task" });
      this.deleteRow(records.room, "task", head.id);
    });
  }

  register(hostKeyHash: string, names?: string[]): Later<RegisterReply> {
    return this.forHost(hostKeyHash, async (records) => {
      if (!names) return { players: records.players.filter(({ removed }) => !removed).map(passHolderOf) };
      const players = registered(records, names, randomNumbers);
      await this.extend({ ...records.room, hasRegister: true }, () => {
        for (const player of players) if (!records.players.includes(player)) this.stored.savePlayer(player);
      });
      return { players: players.map(passHolderOf) };
    });
  }

  editPlayer(hostKeyHash: string, id: string, taskId: TaskId, changes: PlayerRequest): Later<PlayerReply> {
    return this.forHost(hostKeyHash, (records) => {
      const [task, player] = [taskIn(records, taskId), edit(records.players, id, changes)];
      return { player: playerViewOf(this.savePlayer(player), task, player) };
    });
  }

  replacePlayerKey(hostKeyHash: string, id: string, keyHash: string): Later<void> {
    return this.forHost(hostKeyHash, ({ players }) => {
      this.stored.change(() => this.stored.savePlayer({ ...playerWithId(players, id), keyHashes: [keyHash] }));
    });
  }

  replacePass(hostKeyHash: string, id: string): Later<PassHolder> {
    return this.forHost(hostKeyHash, ({ players }) => {
      const player = { ...playerWithId(players, id), keyHashes: [], ...newSecrets(players, randomNumbers) };
      this.stored.change(() => this.stored.savePlayer(player));
      return passHolderOf(player);
    });
  }

  erasePlayer(hostKeyHash: string, id: string): Later<void> {
    return this.forHost(hostKeyHash, ({ room, players }) => {
      if (wasDeleted(room, "player", id) && !players.some((player) => `${player.id}` === id)) return;
      this.deleteRow(room, "player", playerWithId(players, id).id);
    });
  }

  delete(hostKeyHash: string): Later<void> {
    return this.forHost(hostKeyHash, () => this.erase());
  }

  /** The host's socket, which cannot be handed over by a method call. */
  override async fetch(request: Request): Promise<Response> {
    const taskId = new URL(request.url).searchParams.get("task") ?? undefined;
    const answer = await this.forHost(request.headers.get(KEY_HASH_HEADER) ?? "", (records) =>
      this.sockets.open(resultsOf(records, taskIn(records, taskId)), taskId),
    );
    return "refusal" in answer ? refusedSocket(answer.refusal) : answer.value;
  }

  /** The socket only tells. */
  override webSocketMessage(): void {}

  /** Without this, the other end's close hangs. */
  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }

  override alarm(): Promise<void> {
    return untilDone(this.ctx.storage, "Erasing an expired room", () => this.erase());
  }

  /** The alarm comes up to a day after the room has ended, so every call checks the date. */
  private inRoom<Value>(work: (records: Records) => Value | Promise<Value>): Later<Value> {
    return answerOf(async () => {
      const records = this.stored.read();
      if (records && Date.now() < records.room.expires) return work(records);
      if (records) await this.erase();
      throw noSuchRoom();
    });
  }

  private forHost<Value>(keyHash: string, work: (records: Records) => Value | Promise<Value>): Later<Value> {
    return this.inRoom((records) => {
      requireHost(records.room, keyHash);
      return work(records);
    });
  }

  private savePlayer(player: Player): Records {
    const records = this.stored.change(() => this.stored.savePlayer(player));
    this.sockets.tell((watched) => ({
      player: playerViewOf(records, withMaterial(records, headAsWatched(records, watched)), player),
    }));
    return records;
  }

  /** For a change that keeps the room for longer. */
  private async extend(old: Room, write: () => void): Promise<void> {
    const room = keptLonger(old, Date.now());
    await this.stored.keepUntil(room);
    this.changeAll(() => {
      this.stored.saveRoom(room);
      write();
    });
  }

  private deleteRow(room: Room, kind: "task" | "player", id: number): void {
    this.changeAll(() => {
      this.stored.saveRoom(afterDeleting(room, kind, id));
      this.stored.delete(kind, id);
    });
  }

  /** For a change after which the host's sockets need the whole of their results again. */
  private changeAll(write: () => void): void {
    const records = this.stored.change(write);
    this.sockets.tell((watched) => resultsOf(records, withMaterial(records, headAsWatched(records, watched))));
  }

  private async erase(): Promise<void> {
    await this.stored.erase();
    this.sockets.closeAll(noSuchRoom().params);
  }
}

function taskIn(records: Records, id?: string): Task {
  return withMaterial(records, headWithId(records, id));
}

function sittingFor(records: Records, keyHash: string, taskId: TaskId): Sitting {
  const player = playerWithKey(records.players, keyHash);
  const task = taskIn(records, taskId);
  requireNotUnderTest(records, task);
  return sittingOf(records, task, player, Date.now());
}

/** A socket whose task has been deleted follows the newest. */
function headAsWatched(records: Records, taskId: TaskId): TaskHead {
  return records.tasks.find(({ id }) => `${id}` === taskId) ?? headWithId(records);
}
