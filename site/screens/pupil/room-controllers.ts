import type { MovedSeat, Seat } from "../../../core/contract/room-replies.ts";
import type { ApiError } from "../../platform/api.ts";
import { api } from "../../platform/api.ts";
import { classTab } from "../../session/class-games.ts";
import { Controller } from "../../session/controller.ts";
import { roomClient } from "../../session/room-client.ts";
import { followRename, forgetSeats, gameKeyOf, keepSeat, type MySeat, seatFrom, seats } from "./seats.ts";

const byGameKey = new Map<string, Controller>();

export function controllerFor(seat: MySeat): Controller {
  const gameKey = gameKeyOf(seat);
  const controller = byGameKey.get(gameKey) ?? newController(seat.code, gameKey);
  byGameKey.set(gameKey, controller);
  return controller;
}

function newController(code: string, gameKey: string): Controller {
  async function call<Reply extends Seat>(method: string, route: string, body?: object): Promise<Reply> {
    // Looked up each time, since the teacher may have given her a new key.
    const key = seats.read().find((seat) => gameKeyOf(seat) === gameKey)?.key ?? "";
    const reply = await api<Reply>(method, `/rooms/${code}${route}`, body, key);
    followRename(key, reply.player.name);
    return reply;
  }
  const client = roomClient({
    look: () => call("GET", "/players/me"),
    move: (move) => call<MovedSeat>("POST", "/moves", move),
  });
  return new Controller(gameKey, { ...classTab, client });
}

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
