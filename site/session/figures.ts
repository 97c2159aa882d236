import { addDays } from "./calendar.ts";
import { dateOf, type GameRecord } from "./records.ts";

const CHART_BARS = 7;

export interface Figures {
  played: number;
  winPercent: number;
  /** Wins in a row, in games of any kind. */
  run: number;
  bestRun: number;
  /** Days in a row whose word was solved on time. */
  streak: number;
  bestStreak: number;
  /** Wins by their number of misses. The last bar also holds any more. */
  winsByMisses: number[];
}

/** Oldest first. Those from before games had a time are older than any that has one, and keep their order. */
export function inOrder(records: GameRecord[]): GameRecord[] {
  return [...records].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
}

/** For each game in order, the wins in a row that it made: 0 for a loss. */
export function runsIn(ordered: GameRecord[]): number[] {
  const runs: number[] = [];
  for (const { won } of ordered) runs.push(won ? (runs.at(-1) ?? 0) + 1 : 0);
  return runs;
}

/** `unfinishedDate` is a daily word still under way after its midnight. The streak before it stands until today's is played. */
export function figuresOf(records: GameRecord[], today: string, unfinishedDate?: string): Figures {
  const wins = records.filter(({ won }) => won);
  const winsByMisses = Array.from({ length: CHART_BARS }, (_, bar) => {
    return wins.filter(({ misses }) => misses !== null && Math.min(misses, CHART_BARS - 1) === bar).length;
  });
  const runs = runsIn(inOrder(records));

  const streakUntil = new Map<string, number>();
  const datesWon = wins.flatMap(({ id, late }) => (late ? [] : (dateOf(id) ?? []))).sort();
  for (const date of datesWon) streakUntil.set(date, (streakUntil.get(addDays(date, -1)) ?? 0) + 1);
  // Until today's word is played, the streak up to the day before still stands.
  const isTodayPlayed = records.some(({ id }) => dateOf(id) === today);

  return {
    played: records.length,
    winPercent: percent(wins.length, records.length),
    run: runs.at(-1) ?? 0,
    bestRun: runs.reduce((best, run) => Math.max(best, run), 0),
    streak: streakUntil.get(isTodayPlayed ? today : addDays(unfinishedDate ?? today, -1)) ?? 0,
    bestStreak: Math.max(0, ...streakUntil.values()),
    winsByMisses,
  };
}

/** Rounding never claims all or none. */
function percent(part: number, whole: number): number {
  if (part === 0) return 0;
  if (part === whole) return 100;
  return Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}
