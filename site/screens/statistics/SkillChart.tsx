import type { JSX } from "preact";
import type { GameRecord } from "../../session/records.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { RECENT_GAMES, skillHistoryOf } from "./skill.ts";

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
