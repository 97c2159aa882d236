import type { Play } from "../contract/room-replies.ts";

export interface Totals {
  finished: number;
  solved: number;
  missed: number;
  misses: number;
  hints: number;
}

/** Adds up the finished ones among a pupil's plays, or a word's. */
export function totalsOf(plays: readonly (Play | null | undefined)[]): Totals {
  const totals = { finished: 0, solved: 0, missed: 0, misses: 0, hints: 0 };
  for (const play of plays) {
    if (!play || play.status === "playing") continue;
    totals.finished++;
    totals[play.status === "won" ? "solved" : "missed"]++;
    totals.misses += play.misses;
    totals.hints += play.hints;
  }
  return totals;
}
