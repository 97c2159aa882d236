import type { JSX } from "preact";
import type { Game } from "../../../core/contract/replies.ts";
import type { Appearance } from "../../platform/settings.ts";
import type { View } from "../views.ts";
import { Balloons } from "./Balloons.tsx";
import { Face, type Mood, Winner } from "./Figure.tsx";
import "./picture.css";

/** The rope, head, body, arms and legs, in the order that they are drawn. */
const STROKES = [
  "M142 20v20",
  "M142 40a13 13 0 1 0 .01 0",
  "M142 66v28",
  "M142 73q-9 4-14 15",
  "M142 73q9 4 14 15",
  "M142 94q-7 8-9 21",
  "M142 94q7 8 9 21",
];

interface Props extends Pick<View, "Drawing"> {
  game: Game;
  kind: Appearance["picture"];
}

export function Picture({ game, kind, Drawing }: Props): JSX.Element {
  const { status, misses } = game;
  const maxMisses = game.maxMisses ?? 0;
  const danger = maxMisses ? misses / maxMisses : 0;
  const mood = status === "won" ? "glad" : status === "lost" ? "sad" : danger > 0.55 ? "worried" : "calm";
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <circle class="sky" cx="120" cy="78" r="72" />
      <path class="cloud" d="M34 52h30m-20-7h12M178 76h32m-22-7h14" />
      <path class="hill" d="M22 150q98-26 196 0z" />
      {Drawing ? (
        <Drawing mood={mood} />
      ) : kind === "balloons" ? (
        <Balloons count={maxMisses} popped={status === "lost" ? maxMisses : misses} mood={mood} />
      ) : (
        <Gallows drawn={status === "won" ? 0 : status === "lost" ? 1 : danger} mood={mood} />
      )}
    </svg>
  );
}

/** `drawn` runs from 0 to 1, so that every miss adds something and the last completes it, whatever the maximum. */
function Gallows({ drawn, mood }: { drawn: number; mood: Mood }): JSX.Element {
  const strokes = drawn * STROKES.length;
  return (
    <>
      <path class="wood" d="M86 139V20h64M86 44l24-24M72 140h28" />
      <g class="bird">
        <path d="M97 8l6 2a6 6 0 0 0 5-1 4 4 0 1 1 8 0l3 1-3 1a8 8 0 0 1-15 2z" />
      </g>
      {STROKES.map((path, index) => {
        const share = Math.min(1, Math.max(0, strokes - index));
        return (
          <path
            key={path}
            class="stroke"
            d={path}
            pathLength={1}
            style={{ strokeDashoffset: 1 - share, opacity: share && 1 }}
          />
        );
      })}
      {strokes > 1.99 && <Face x={142} y={53} mood={mood} />}
      {mood === "glad" && <Winner />}
    </>
  );
}
