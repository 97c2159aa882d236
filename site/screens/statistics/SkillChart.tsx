import type { JSX } from "preact";
import { inOrder } from "../../session/figures.ts";
import type { GameRecord } from "../../session/records.ts";
import { isUpTo } from "../../session/records.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";

const PLOT = { left: 26, width: 268, top: 7, height: 80 };
const LEVELS = [0, 50, 100];

/** A dot for each reviewed game, and a line for the running mean. */
export function SkillChart({ records }: { records: GameRecord[] }): JSX.Element {
  const { count, points, before } = skillHistoryOf(records);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="note">{text.explorer.statistics.skill.none}</p>;

  const xOf = (index: number): number =>
    PLOT.left + PLOT.width * (points.length > 1 ? index / (points.length - 1) : 0.5);
  const yOf = (skill: number): number => PLOT.top + PLOT.height * (1 - skill / 100);
  const summary = text.explorer.statistics.skill.recent(last.mean, Math.min(count, RECENT_GAMES));
  return (
    <>
      <p>
        <b>{summary}</b> {before !== undefined && text.explorer.statistics.skill.before(before, RECENT_GAMES)}
      </p>
      <svg
        class="skill-chart"
        viewBox="0 0 300 106"
        role="img"
        aria-label={text.explorer.statistics.skill.chart(points.map(({ skill }) => skill))}
      >
        {LEVELS.map((level) => (
          <g key={level}>
            <path class="level" d={`M${PLOT.left} ${yOf(level)}h${PLOT.width}`} />
            <text x={PLOT.left - 6} y={yOf(level) + 3} text-anchor="end">
              {level}
            </text>
          </g>
        ))}
        {points.map(({ skill }, index) => (
          <circle key={index} cx={xOf(index)} cy={yOf(skill)} r="2.5" />
        ))}
        <polyline points={points.map(({ mean }, index) => `${xOf(index)},${yOf(mean)}`).join(" ")} />
        <text x={PLOT.left} y="103">
          {first.at && first !== last && isolate(text.explorer.statistics.skill.day(first.at))}
        </text>
        <text x={PLOT.left + PLOT.width} y="103" text-anchor="end">
          {last.at && isolate(text.explorer.statistics.skill.day(last.at))}
        </text>
      </svg>
      <p class="note">{text.explorer.statistics.skill.counts(count)}</p>
    </>
  );
}

/** One game's skill jumps about, so a player's is the mean of this many. */
const RECENT_GAMES = 10;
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
