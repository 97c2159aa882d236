import type { PlayerReply, Results, RoomReply } from "../../../core/contract/room-replies.ts";
import type { PlayerRequest, StatusRequest } from "../../../core/contract/room-requests.ts";
import type { MyRoom } from "../../classroom/my-rooms.ts";
import { api } from "../../platform/api.ts";
import type { LiveResults } from "./live-results.ts";

/** What both of the teacher's screens work with: a room as it stands, and the ways to change it. */
export interface Hosted {
  mine: MyRoom;
  results: Results;
  hidesNames: boolean;
  editRoom(changes: StatusRequest): Promise<void>;
  editPlayer(id: number, changes: PlayerRequest): Promise<void>;
}

export function hostedOf(mine: MyRoom, results: Results, live: LiveResults): Hosted {
  async function patch(route: string, body: object): Promise<void> {
    live.confirm(await api<RoomReply | PlayerReply>("PATCH", `/rooms/${mine.code}${route}`, body, mine.hostKey));
  }
  return {
    mine,
    results,
    hidesNames: mine.hidesNames ?? results.room.hidesNames ?? false,
    editRoom: (changes) => patch("", changes),
    editPlayer: (id, changes) => patch(`/players/${id}`, changes),
  };
}
