import type { Seat } from "../../../core/contract/room-replies.ts";
import { api } from "../../api.ts";
import { Controller } from "../../state/controller.ts";
import { classTab } from "../class-games.ts";
import { roomClient } from "./room-client.ts";
import { followRename, forgetSeats, gameKeyOf, type MySeat, seats } from "./seats.ts";

/** A day more than the room lasts, in case this device's clock is wrong. */
const GRACE = 86_400_000;

const byPlayerKey = new Map<string, Controller>();

export function controllerFor(seat: MySeat): Controller {
  const { code, key } = seat;
  async function call<Reply extends Seat>(method: string, route: string, body?: object): Promise<Reply> {
    const reply = await api<Reply>(method, `/rooms/${code}${route}`, body, key);
    followRename(key, reply.player.name);
    return reply;
  }
  const client = roomClient({ look: () => call("GET", "/players/me"), move: (move) => call("POST", "/moves", move) });
  const controller = byPlayerKey.get(key) ?? new Controller(gameKeyOf(seat), { ...classTab, client });
  byPlayerKey.set(key, controller);
  return controller;
}

/** Drops the names of rooms that have ended, and sends what any pupil on this device left waiting. */
export function catchUp(): void {
  forgetSeats(({ expires }) => Date.parse(expires) + GRACE < Date.now());
  for (const seat of seats.read()) if (seat.id) void controllerFor(seat).outbox.send();
}
