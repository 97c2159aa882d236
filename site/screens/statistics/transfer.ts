import { isObject } from "../../platform/store.ts";
import { addDays } from "../../session/calendar.ts";
import { dateOf, type GameRecord, isUpTo, validRecords } from "../../session/records.ts";

/** Later releases have only added fields to a game, which earlier ones pass over. */
const FILE = { format: "hangword-statistics", version: 1 };

/** The last moment that a `Date` can hold, and more misses than any par can have. */
const LATEST_TIME = 864e13;
const HIGHEST_PAR = 99;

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
    .map(knownFields);
  return { games, faulty: contents.games.length - games.length };
}

/** A damaged detail is left out, and does not cost its game. */
function knownFields({ id, won, misses, at, late, par, skill }: GameRecord): GameRecord {
  const upTo = (most: number, count: unknown): number | undefined => (isUpTo(most, count) ? count : undefined);
  const details = { at: upTo(LATEST_TIME, at), par: upTo(HIGHEST_PAR, par), skill: upTo(100, skill) };
  return { id, won, misses, late: late === true || undefined, ...details };
}
