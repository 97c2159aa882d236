import type { Seat } from "../../../core/contract/room-replies.ts";
import { type ApiError, api } from "../../platform/api.ts";
import { controllerFor } from "./room-controllers.ts";
import { forgetSeats, keepSeat, type MySeat, seatFrom, seats } from "./seats.ts";

/** Takes up what any pupil on this device has left undone, in any room. */
export function catchUp(): void {
  for (const seat of seats.read()) {
    // This device's clock may be wrong, so it is the server that says whether a room has ended.
    const isInDoubt = !seat.id || Date.parse(seat.expires) < Date.now();
    if (isInDoubt) void settle(seat);
    if (seat.id) void controllerFor(seat).outbox.send();
  }
}

/** Finds out whether a join got through, or whether a room is still there. */
async function settle({ code, key, id }: MySeat): Promise<void> {
  try {
    const seat = await api<Seat>("GET", `/rooms/${code}/players/me`, undefined, key);
    if (!id) keepSeat(seatFrom(seat, key));
  } catch (error) {
    const { reason } = (error as ApiError).problem ?? {};
    if (reason === "room_not_found" || reason === "wrong_player_key") forgetSeats((seat) => seat.key === key);
  }
}
