import type { PlayerReply, Results, RoomReply, RoomView } from "../../../core/contract/room-replies.ts";
import type { PlayerRequest } from "../../../core/contract/room-requests.ts";
import { api } from "../../api.ts";
import type { LiveResults } from "./live-results.ts";
import type { MyRoom } from "./my-rooms.ts";

/** What both of the teacher's screens work with: a room as it stands, and the ways to change it. */
export interface Hosted {
  mine: MyRoom;
  results: Results;
  setStatus(status: RoomView["status"]): Promise<void>;
  editPlayer(id: number, changes: PlayerRequest): Promise<void>;
}

export function hostedOf(mine: MyRoom, results: Results, live: LiveResults): Hosted {
  async function patch(route: string, body: object): Promise<void> {
    live.confirm(await api<RoomReply | PlayerReply>("PATCH", `/rooms/${mine.code}${route}`, body, mine.hostKey));
  }
  return {
    mine,
    results,
    setStatus: (status) => patch("", { status }),
    editPlayer: (id, changes) => patch(`/players/${id}`, changes),
  };
}
