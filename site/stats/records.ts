import { isRealDate } from "../../core/contract/date.ts";
import { MOST_MISSES } from "../../core/contract/misses.ts";
import { isLate } from "../daily/lateness.ts";
import type { SavedGame } from "../state/saved-games.ts";
import { itemsOf } from "../storage/shapes.ts";
import type { Format } from "../storage/store.ts";

/** A finished game. A daily one's id is `daily:` and its date. */
export interface GameRecord {
  id: string;
  won: boolean;
  /** Null for Guess the Word, where misses do not count. */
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
    return (date === undefined || isRealDate(date)) && (misses === null || isUpTo(MOST_MISSES, misses));
  });
}

export function isUpTo(most: number, count: unknown): count is number {
  return typeof count === "number" && Number.isInteger(count) && count >= 0 && count <= most;
}

export function recordOf({ id, view, begunAt, finishedAt: at }: SavedGame): GameRecord | undefined {
  if (!view || view.status === "playing") return undefined;
  const date = dateOf(id);
  const late = (date && isLate(date, begunAt, at)) || undefined;
  return { id, won: view.status === "won", misses: view.maxMisses === null ? null : view.misses, at, late };
}

/** A game that is already known keeps its first result, so reloads, tabs and imports count nothing twice. */
export function withRecords(known: GameRecord[], more: GameRecord[]): GameRecord[] {
  const byId = new Map<string, GameRecord>();
  for (const record of [...known, ...more]) {
    if (!byId.has(record.id)) byId.set(record.id, record);
  }
  return byId.size > known.length ? [...byId.values()] : known;
}
