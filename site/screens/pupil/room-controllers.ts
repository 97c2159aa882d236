import type { Seat } from "../../../core/contract/room-replies.ts";
import { api } from "../../platform/api.ts";
import { classTab } from "../../session/class-games.ts";
import { Controller } from "../../session/controller.ts";
import { roomClient } from "../../session/room-client.ts";
import { followRename, gameKeyOf, type MySeat, seats } from "./seats.ts";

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
  const client = roomClient({ look: () => call("GET", "/players/me"), move: (move) => call("POST", "/moves", move) });
  return new Controller(gameKey, { ...classTab, client });
}
