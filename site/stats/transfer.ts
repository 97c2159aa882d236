import { addDays } from "../daily/calendar.ts";
import { isObject } from "../storage/shapes.ts";
import { dateOf, type GameRecord, validRecords } from "./records.ts";

const FILE = { format: "hangword-statistics", version: 1 };

export type Imported = { games: GameRecord[]; faulty: number } | "not_statistics" | "too_new";

export function exportOf(games: GameRecord[]): object {
  return { ...FILE, games };
}

export function readExport(contents: unknown, today: string): Imported {
  if (!isObject(contents) || contents.format !== FILE.format) return "not_statistics";
  if (Number(contents.version) > FILE.version) return "too_new";
  if (contents.version !== FILE.version || !Array.isArray(contents.games)) return "not_statistics";
  // The other device may be a time zone ahead. Any later result would block a word that nobody has seen.
  const latestDate = addDays(today, 1);
  const games = validRecords(contents.games)
    .filter(({ id }) => (dateOf(id) ?? today) <= latestDate)
    .map(({ id, won, misses }) => ({ id, won, misses }));
  return { games, faulty: contents.games.length - games.length };
}
