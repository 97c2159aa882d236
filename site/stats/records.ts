import { itemsOf, store } from "../storage.ts";

/** A finished game. A daily one's id is `daily:` and its date. */
export interface GameRecord {
  id: string;
  won: boolean;
  /** Null for Guess the Word, where misses do not count. */
  misses: number | null;
}

export function validRecords(value: unknown): GameRecord[] {
  return itemsOf(value, ({ id, won, misses }) => {
    return typeof id === "string" && typeof won === "boolean" && (misses === null || Number.isInteger(misses));
  });
}

export const records = store("statistics", validRecords);

/** A game that is already known keeps its first result, so reloads, tabs and imports count nothing twice. */
export function recordGames(games: GameRecord[]): void {
  records.update((known) => {
    const ids = new Set(known.map(({ id }) => id));
    return [...known, ...games.filter(({ id }) => !ids.has(id) && ids.add(id))];
  });
}
