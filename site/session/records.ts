import { LIMITS } from "../../core/base/limits.ts";
import { DAY, isRealDate } from "../../core/base/time.ts";
import { MODE_TRAITS } from "../../core/contract/names.ts";
import { type Format, itemsOf } from "../platform/store.ts";
import type { SavedGame } from "./saved-games.ts";

/** A finished game. A daily one's id is `daily:` and its date. */
export interface GameRecord {
  id: string;
  won: boolean;
  /** Null for a game that is not won or lost by its letters. */
  misses: number | null;
  /** When it ended. Older records lack this and the rest. */
  at?: number;
  /** A daily word that was played after its day. */
  late?: boolean;
  /** From the review, for a game that had one. */
  par?: number;
  skill?: number;
}

export const RECORDS: Format<GameRecord[]> = { name: "statistics", version: 1, open: validRecords };

export function dateOf(id: string): string | undefined {
  return /^daily:(.*)/s.exec(id)?.[1];
}

export function validRecords(data: unknown): GameRecord[] {
  return itemsOf(data, ({ id, won, misses }) => {
    if (typeof id !== "string" || typeof won !== "boolean") return false;
    const date = dateOf(id);
    return (date === undefined || isRealDate(date)) && (misses === null || isUpTo(LIMITS.maxMisses, misses));
  });
}

export function isUpTo(most: number, count: unknown): count is number {
  return typeof count === "number" && Number.isInteger(count) && count >= 0 && count <= most;
}

export function recordOf({ id, view, begunAt, finishedAt: at }: SavedGame): GameRecord | undefined {
  if (!view || view.status === "playing") return undefined;
  const date = dateOf(id);
  const late = (date && isLate(date, begunAt, at)) || undefined;
  return {
    id,
    won: view.status === "won",
    misses: view.maxMisses === null || MODE_TRAITS[view.mode].isWritten ? null : view.misses,
    at,
    late,
  };
}

/** Whether the record came from this playing of the game, and not from another tab's or another device's. */
export function isResultOf(record: GameRecord, { id, view, finishedAt }: SavedGame): boolean {
  const isSameTime = record.at === undefined || finishedAt === undefined || record.at === finishedAt;
  return record.id === id && isSameTime && view?.status === (record.won ? "won" : "lost");
}

/** A game counts once, by the result that was played first, in whatever order tabs and imports bring them. */
export function withRecords(known: GameRecord[], more: GameRecord[]): GameRecord[] {
  const byId = new Map<string, GameRecord>();
  for (const record of [...known, ...more]) {
    const other = byId.get(record.id);
    if (!other || cameBefore(record, other)) byId.set(record.id, record);
  }
  const all = [...byId.values()];
  return all.length === known.length && all.every((record, at) => record === known[at]) ? known : all;
}

/** A record with no time is from before there were any. */
function cameBefore(one: GameRecord, other: GameRecord): boolean {
  return !one.late === !other.late ? (one.at ?? 0) < (other.at ?? 0) : !one.late;
}

/** For a player who had the board open at midnight. */
const GRACE = 600_000;

/** A daily word counts for a streak if it is begun on its own day and finished by the end of the next, in local time. */
export function isLate(date: string, begunAt = 0, finishedAt = 0): boolean {
  const midnight = Date.parse(`${date}T24:00`);
  return begunAt > midnight + GRACE || finishedAt > midnight + DAY;
}
