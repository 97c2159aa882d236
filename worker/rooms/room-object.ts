import { DurableObject } from "cloudflare:workers";
import type { MovedSeat, PlayerReply, Results, RoomReply, Seat } from "../../core/contract/room-replies.ts";
import type { MoveRequest, PlayerRequest, StatusRequest } from "../../core/contract/room-requests.ts";
import { noSuchRoom, requireHost } from "../../core/room/hosting.ts";
import { move } from "../../core/room/playing.ts";
import type { Player, Room } from "../../core/room/room.ts";
import { edit, join, type Newcomer, playerWithId, playerWithKey } from "../../core/room/roster.ts";
import { movedSeatOf, playerViewOf, resultsOf, roomViewOf, seatOf } from "../../core/room/views.ts";
import { type Answer, answerOf, untilDone } from "../objects.ts";
import { RoomStorage, type StoredRoom } from "./room-storage.ts";
import { KEY_HASH_HEADER, refusedSocket, Sockets } from "./sockets.ts";

type Later<Value> = Promise<Answer<Value>>;

/**
 * One room, named by its code. Each method reads, applies a rule from core/room and writes, with no `await` between,
 * so no other call comes in half way. The runtime holds an answer back until the write before it is safely stored.
 * Every method may be called twice, because the Worker tries again after a restart.
 */
export class RoomObject extends DurableObject {
  private readonly stored = new RoomStorage(this.ctx.storage);
  private readonly sockets = new Sockets(this.ctx);

  /** False if another room has this code. */
  create(room: Room): Later<boolean> {
    return answerOf(async () => {
      const existing = this.stored.read()?.room;
      if (!existing) await this.stored.create(room);
      return !existing || existing.hostKeyHash === room.hostKeyHash;
    });
  }

  describe(): Later<RoomReply> {
    return this.inRoom(({ room }) => ({ room: roomViewOf(room) }));
  }

  join(newcomer: Newcomer): Later<{ seat: Seat; isNew: boolean }> {
    return this.inRoom(({ room, players }) => {
      const player = join(room, players, newcomer);
      const isNew = !players.includes(player);
      if (isNew) this.save(room, player);
      return { seat: seatOf(room, player), isNew };
    });
  }

  seat(keyHash: string): Later<Seat> {
    return this.inRoom(({ room, players }) => seatOf(room, playerWithKey(players, keyHash)));
  }

  move(keyHash: string, request: MoveRequest): Later<MovedSeat> {
    return this.inRoom(({ room, players }) => {
      const player = playerWithKey(players, keyHash);
      const moved = move(room, player, request);
      if (moved.player !== player) this.save(room, moved.player);
      return movedSeatOf(room, moved);
    });
  }

  results(hostKeyHash: string): Later<Results> {
    return this.forHost(hostKeyHash, ({ room, players }) => resultsOf(room, players));
  }

  editRoom(hostKeyHash: string, changes: StatusRequest): Later<RoomReply> {
    return this.forHost(hostKeyHash, ({ room }) => {
      const changed = { ...room, ...changes };
      const reply = { room: roomViewOf(changed) };
      this.stored.saveRoom(changed);
      this.sockets.tell(() => reply);
      return reply;
    });
  }

  editPlayer(hostKeyHash: string, id: string, changes: PlayerRequest): Later<PlayerReply> {
    return this.forHost(hostKeyHash, ({ room, players }) => {
      const player = edit(players, id, changes);
      this.save(room, player);
      return { player: playerViewOf(room, player) };
    });
  }

  replacePlayerKey(hostKeyHash: string, id: string, keyHash: string): Later<void> {
    return this.forHost(hostKeyHash, ({ players }) =>
      this.stored.savePlayer({ ...playerWithId(players, id), keyHash }),
    );
  }

  delete(hostKeyHash: string): Later<void> {
    return this.forHost(hostKeyHash, () => this.erase());
  }

  /** The host's socket, which cannot be handed over by a method call. */
  override async fetch(request: Request): Promise<Response> {
    const answer = await this.forHost(request.headers.get(KEY_HASH_HEADER) ?? "", ({ room, players }) =>
      this.sockets.open(resultsOf(room, players)),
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
  private inRoom<Value>(work: (contents: StoredRoom) => Value | Promise<Value>): Later<Value> {
    return answerOf(async () => {
      const contents = this.stored.read();
      if (contents && Date.now() < contents.room.expires) return work(contents);
      if (contents) await this.erase();
      throw noSuchRoom();
    });
  }

  private forHost<Value>(keyHash: string, work: (contents: StoredRoom) => Value | Promise<Value>): Later<Value> {
    return this.inRoom((contents) => {
      requireHost(contents.room, keyHash);
      return work(contents);
    });
  }

  private save(room: Room, player: Player): void {
    this.stored.savePlayer(player);
    this.sockets.tell(() => ({ player: playerViewOf(room, player) }));
  }

  private async erase(): Promise<void> {
    await this.stored.erase();
    this.sockets.closeAll(noSuchRoom().params);
  }
}
