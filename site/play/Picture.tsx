import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import "./picture.css";

type Mood = "calm" | "worried" | "sad" | "glad";

const MOUTHS: Record<Mood, string> = {
  calm: "M-4 4q4 3.5 8 0",
  worried: "M-3 5.5h6",
  sad: "M-4 7q4-4 8 0",
  glad: "M-5 3q5 8 10 0z",
};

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

export function Picture({ game, kind }: { game: GameView; kind: "gallows" | "balloons" }): JSX.Element {
  const { status, misses, maxMisses } = game;
  const danger = maxMisses ? misses / maxMisses : 0;
  const mood = status === "won" ? "glad" : status === "lost" ? "sad" : danger > 0.55 ? "worried" : "calm";
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <circle class="sky" cx="120" cy="78" r="72" />
      <path class="cloud" d="M34 52h30m-20-7h12M178 76h32m-22-7h14" />
      <path class="hill" d="M22 150q98-26 196 0z" />
      {maxMisses === null ? (
        <Thinker mood={mood} />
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
      {mood === "glad" && <Figure x={142} y={80} mood={mood} arms="M0 22q-12-2-19-14M0 22q12-2 19-14" />}
    </>
  );
}

function Balloons({ count, popped, mood }: { count: number; popped: number; mood: Mood }): JSX.Element {
  const size = Math.min(12, 32 / Math.sqrt(count));
  const left = Array.from({ length: count - popped }, (_, index) => {
    // Placed like sunflower seeds, which gives a round bunch of any number.
    const [reach, angle] = [size * 1.15 * Math.sqrt(index), index * 2.4 + 1];
    return { x: 133 + 1.45 * reach * Math.cos(angle), y: 31 + 0.6 * reach * Math.sin(angle), index };
  }).reverse();
  return (
    <g class="flight" style={{ translate: `0 ${(popped / count) * 16}px` }}>
      {left.map(({ x, y, index }) => (
        <path key={index} class="string" d={`M${x} ${y}L134 78`} />
      ))}
      {left.map(({ x, y, index }) => (
        <ellipse key={index} class={`balloon tint${index % 3}`} cx={x} cy={y} rx={size * 0.9} ry={size * 1.05} />
      ))}
      <g transform="translate(116 81) scale(.72)">
        <Figure
          x={0}
          y={0}
          mood={mood}
          arms={`M0 21q-10 3-15 13${left.length ? "M0 21q20-2 25-25" : "M0 21q10 3 15 13"}`}
        />
      </g>
    </g>
  );
}

function Thinker({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      <path
        class="balloon"
        d="M134 22h30a14 14 0 0 1 14 14v12a14 14 0 0 1-14 14h-22l-14 10 2-11a14 14 0 0 1-10-13V36a14 14 0 0 1 14-14"
      />
      <path class="sign" d={mood === "glad" ? "m139 43 7 7 13-16" : "M142 37a7 7 0 1 1 10 6q-3 1-3 4m0 7v.01"} />
      <Figure x={104} y={80} mood={mood} arms="M0 21q-10 3-15 13M0 22q14 2 21-10" />
    </>
  );
}

function Figure({ x, y, mood, arms }: { x: number; y: number; mood: Mood; arms: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d={`M0 13v24q-7 8-9 20m9-20q7 8 9 20${arms}`} />
      <circle class="head" r="13" />
      <Face x={0} y={0} mood={mood} />
    </g>
  );
}

function Face({ x, y, mood }: { x: number; y: number; mood: Mood }): JSX.Element {
  return <path class="face" transform={`translate(${x} ${y})`} d={`M-4.5-3.5v1.5m9-1.5v1.5${MOUTHS[mood]}`} />;
}
