import { ROOM_LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { PlayerRequest } from "../contract/room-requests.ts";
import { cardAt } from "../games/deck.ts";
import { cleanName, comparableName } from "./names.ts";
import type { Player, Room } from "./room.ts";

// Who is in a room. A change gives back the one pupil that it touches, for the caller to store.

export interface Newcomer {
  keyHash: string;
  name: string;
  /** For her order of the words. */
  seed: number;
}

/** A new pupil, or the one who has this key already: a repeated join is the same join. */
export function join(room: Room, players: readonly Player[], { keyHash, name, seed }: Newcomer): Player {
  if (players.some((player) => player.keyHash === keyHash)) return playerWithKey(players, keyHash);
  if (room.status !== "open") throw new Refusal({ reason: room.status === "locked" ? "room_locked" : "room_closed" });
  requirePlace(players);
  if (players.length >= ROOM_LIMITS.playersWithRemoved) throw roomFull();

  const order = room.words.map((_, place) => cardAt(place, room.words.length, seed));
  const id = players.length + 1;
  return { id, keyHash, name: freeName(name, players), removed: false, seq: 0, order, earlier: [], moves: [] };
}

export function playerWithKey(players: readonly Player[], keyHash: string): Player {
  const player = players.find((other) => other.keyHash === keyHash);
  if (!player) throw new Refusal({ reason: "wrong_player_key" });
  if (player.removed) throw new Refusal({ reason: "player_removed" });
  return player;
}

export function playerWithId(players: readonly Player[], id: string): Player {
  const player = players.find((other) => String(other.id) === id);
  if (!player) throw new Refusal({ reason: "player_not_found" });
  return player;
}

/** Renames a pupil, approves her name, removes her or puts her back. */
export function edit(players: readonly Player[], id: string, { name, removed, approved }: PlayerRequest): Player {
  const player = playerWithId(players, id);
  const others = players.filter((other) => other !== player);
  if (removed === false) requirePlace(others);
  return {
    ...player,
    name: name === undefined ? player.name : freeName(name, others),
    removed: removed ?? player.removed,
    approved: approved ?? player.approved,
  };
}

/** A removed pupil keeps her name, so that she can always be put back and a rude name cannot return. */
function freeName(typed: string, others: readonly Player[]): string {
  const name = cleanName(typed);
  const comparable = comparableName(name);
  if (others.some((other) => comparableName(other.name) === comparable)) throw new Refusal({ reason: "name_taken" });
  return name;
}

function requirePlace(others: readonly Player[]): void {
  if (others.filter(({ removed }) => !removed).length >= ROOM_LIMITS.players) throw roomFull();
}

function roomFull(): Refusal {
  return new Refusal({ reason: "room_full", most: ROOM_LIMITS.players });
}
