import type { Game } from "../../core/contract/replies.ts";
import { addDays } from "./calendar.ts";
import { dailyKey } from "./plan.ts";
import { type GameRecord, isLate } from "./records.ts";
import { isUnderWay, type SavedGame } from "./saved-games.ts";

/** How long a word that was finished around midnight stays on show, to be looked at and shared. */
const JUST_FINISHED = 10 * 60_000;

export function isJustFinished(finishedAt: number | undefined, now: number): boolean {
  return now - (finishedAt ?? 0) < JUST_FINISHED;
}

/** With its clue from the start, the daily word is no contest. */
export const MISSES_BEFORE_CLUE = 4;

export function isClueDue({ daily, misses }: Game): boolean {
  return !daily || misses >= MISSES_BEFORE_CLUE;
}

/** Yesterday's date, if its word was begun on that day and is not over. */
export function unfinishedDate(today: string, games: SavedGame[], records: GameRecord[]): string | undefined {
  const yesterday = addDays(today, -1);
  const saved = games.find(({ key }) => key === dailyKey(yesterday));
  return saved && !isLate(yesterday, saved.begunAt) && isUnderWay(saved) && !records.some(({ id }) => id === saved.id)
    ? yesterday
    : undefined;
}

/** Midnight takes no word away: yesterday's stays until it is over, or until the player turns to today's. */
export function dateToShow(today: string, now: number, games: SavedGame[], records: GameRecord[]): string {
  const yesterday = addDays(today, -1);
  const latest = games.find(
    ({ key, begunAt }) => key === dailyKey(today) || (key === dailyKey(yesterday) && !isLate(yesterday, begunAt)),
  );
  if (latest?.key !== dailyKey(yesterday)) return today;
  return isJustFinished(latest.finishedAt, now) || unfinishedDate(today, games, records) ? yesterday : today;
}

/** Whether a daily word would be late if it was finished now. */
export function wouldBeLate(date: string, saved: SavedGame | undefined, now: number): boolean {
  return isLate(date, saved && isUnderWay(saved) ? saved.begunAt : now, now);
}
