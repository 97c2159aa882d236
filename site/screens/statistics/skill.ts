import { inOrder } from "../../session/figures.ts";
import { type GameRecord, isUpTo } from "../../session/records.ts";

/** One game's skill jumps about, so a player's is the mean of this many. */
export const RECENT_GAMES = 10;
const CHARTED_GAMES = 50;

export interface SkillPoint {
  at: number | undefined;
  skill: number;
  /** Of this game and those just before it. */
  mean: number;
}

export interface SkillHistory {
  /** How many games have a skill. */
  count: number;
  /** The latest of them, oldest first. */
  points: SkillPoint[];
  /** The mean before the recent games, once there are twice as many. */
  before?: number;
}

export function skillHistoryOf(records: GameRecord[]): SkillHistory {
  const scored = inOrder(records).flatMap(({ at, skill }) => (isUpTo(100, skill) ? { at, skill } : []));
  const points = scored.map((game, index) => {
    const recent = scored.slice(Math.max(0, index + 1 - RECENT_GAMES), index + 1);
    return { ...game, mean: Math.round(recent.reduce((sum, { skill }) => sum + skill, 0) / recent.length) };
  });
  const before = points.length >= 2 * RECENT_GAMES ? points.at(-1 - RECENT_GAMES)?.mean : undefined;
  return { count: points.length, points: points.slice(-CHARTED_GAMES), before };
}
