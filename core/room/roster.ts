import { ROOM_LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { PlayerRequest } from "../contract/room-requests.ts";
import { PASS_LENGTH, type Random, readSymbols, symbolsFrom } from "./code.ts";
import { cleanName, comparableName } from "./names.ts";
import type { Player, Records, Room } from "./room.ts";

// Who is in a room. A change gives back the pupils that it touches, for the caller to store.

/** Ids are never used twice, and a row's key has room for this many. */
export const MOST_PLAYER_IDS = 100_000;
const CARD_LENGTH = 20;

export function newSecrets(others: readonly Player[], random: Random): Pick<Player, "pass" | "card"> {
  const pass = symbolsFrom(random(PASS_LENGTH));
  return others.some((other) => other.pass === pass)
    ? newSecrets(others, random)
    : { pass, card: symbolsFrom(random(CARD_LENGTH)) };
}

function newPlayer(room: Room, players: readonly Player[], name: string, random: Random): Player {
  requirePlace(players);
  const id = Math.max(players.at(-1)?.id ?? 0, room.lastDeleted?.player ?? 0) + 1;
  if (players.length >= ROOM_LIMITS.playersWithRemoved || id >= MOST_PLAYER_IDS) throw roomFull();
  const [seed = 0] = random(1);
  return { id, name, keyHashes: [], seed, removed: false, ...newSecrets(players, random) };
}

/** A new pupil, or the one who has this key already: a repeated join is the same join. */
export function joinByName({ room, players }: Records, name: string, keyHash: string, random: Random): Player {
  if (holderOf(players, keyHash)) return playerWithKey(players, keyHash);
  if (room.status !== "open") throw new Refusal({ reason: room.status === "locked" ? "room_locked" : "room_closed" });
  return { ...newPlayer(room, players, name, random), name: freeName(name, players), keyHashes: [keyHash] };
}

/** Lets a pupil in on one more device, in place of her oldest if she has too many. */
export function joinByPass(
  { players }: Records,
  typed: string,
  keyHash: string,
  guard: PassGuard,
  now: number,
): Player {
  const pass = readSymbols(typed);
  const holder = holderOf(players, keyHash);
  const isShort = pass.length === PASS_LENGTH;
  if (isShort && holder?.pass !== pass) guard.requireAllowance(now);
  const player = players.find((other) => other.pass === pass || other.card === pass);
  if (!player && isShort) guard.countWrong();
  if (!player) throw new Refusal({ reason: "wrong_pass" });
  if (player.removed) throw new Refusal({ reason: "player_removed" });
  if (holder && holder !== player) throw new Refusal({ reason: "key_taken" });
  return holder ?? { ...player, keyHashes: [...player.keyHashes, keyHash].slice(-ROOM_LIMITS.devices) };
}

/** A class that types its passes makes a few mistakes at once. A program would make thousands. */
const WRONG_AT_ONCE = 10;
const WRONG_EVERY = 2000;

/** Slows the guessing of typed passes. It is kept in memory, so a room that is left to fall asleep starts afresh. */
export class PassGuard {
  private allowance = WRONG_AT_ONCE;
  private countedAt = 0;

  /** A right pass waits too, or the refusal would tell it from a wrong one. */
  requireAllowance(now: number): void {
    this.allowance = Math.min(WRONG_AT_ONCE, this.allowance + Math.max(0, now - this.countedAt) / WRONG_EVERY);
    this.countedAt = now;
    if (this.allowance < 1) throw new Refusal({ reason: "too_many_passes" });
  }

  countWrong(): void {
    this.allowance--;
  }
}

/** A pupil for each name. One who is there already is kept, and put back if she was removed. */
export function registered({ room, players }: Records, names: string[], random: Random): Player[] {
  const all = [...players];
  const byName = new Map(all.map((player) => [comparableName(player.name), player]));
  const named = new Set<string>();
  return names.map(cleanName).map((name) => {
    const comparable = comparableName(name);
    if (named.size === named.add(comparable).size) throw new Refusal({ reason: "name_twice", name });
    const known = byName.get(comparable);
    if (known && !known.removed) return known;
    requirePlace(all);
    const player = known ? { ...known, removed: false } : newPlayer(room, all, name, random);
    all[known ? all.indexOf(known) : all.length] = player;
    return player;
  });
}

function holderOf(players: readonly Player[], keyHash: string): Player | undefined {
  return players.find(({ keyHashes }) => keyHashes.includes(keyHash));
}

export function playerWithKey(players: readonly Player[], keyHash: string): Player {
  const player = holderOf(players, keyHash);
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
