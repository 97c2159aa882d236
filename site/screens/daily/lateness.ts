import { DAY } from "../../../core/base/time.ts";

/** For a player who had the board open at midnight. */
const GRACE = 600_000;

/** A daily word counts for a streak if it is begun on its own day and finished by the end of the next, in local time. */
export function isLate(date: string, begunAt = 0, finishedAt = 0): boolean {
  const midnight = Date.parse(`${date}T24:00`);
  return begunAt > midnight + GRACE || finishedAt > midnight + DAY;
}
