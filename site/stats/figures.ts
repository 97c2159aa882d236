import { dayBefore } from "../daily/calendar.ts";
import type { GameRecord } from "./records.ts";

const CHART_BARS = 7;

export interface Figures {
  played: number;
  winPercent: number;
  streak: number;
  bestStreak: number;
  /** Wins by their number of misses. The last bar also holds any more. */
  winsByMisses: number[];
}

export function figuresOf(records: GameRecord[], today: string): Figures {
  const wins = records.filter(({ won }) => won);
  const winsByMisses = Array.from({ length: CHART_BARS }, (_, bar) => {
    return wins.filter(({ misses }) => misses !== null && Math.min(misses, CHART_BARS - 1) === bar).length;
  });

  const streakUntil = new Map<string, number>();
  const dates = wins.flatMap(({ id }) => /^daily:(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? []).filter(Date.parse);
  for (const date of dates.sort()) streakUntil.set(date, (streakUntil.get(dayBefore(date)) ?? 0) + 1);
  // Until today's word is played, yesterday's streak still stands.
  const isTodayPlayed = records.some(({ id }) => id === `daily:${today}`);

  return {
    played: records.length,
    winPercent: Math.round((100 * wins.length) / (records.length || 1)),
    streak: streakUntil.get(isTodayPlayed ? today : dayBefore(today)) ?? 0,
    bestStreak: Math.max(0, ...streakUntil.values()),
    winsByMisses,
  };
}
