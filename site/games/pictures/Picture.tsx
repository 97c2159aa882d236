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

/** A wood, a cottage, and a windmill among poppies. */
const SCENERY = [
  [
    ["timber", "M44 120h4v24h-4zm150 4h4v20h-4z"],
    ["colour3", "M46 92a16 16 0 1 0 .01 0M196 90l15 38h-30zM216 112l10 30h-20z"],
    ["colour0", "M39 103a2 2 0 1 0 .01 0m13 7a2 2 0 1 0 .01 0"],
  ],
  [
    ["plaster", "M180 118h32v26h-32z"],
    ["colour0", "M175 119l21-19 21 19z"],
    ["colour2", "M186 124h7v7h-7zm13 3h8v17h-8z"],
    ["colour3", "M44 122a11 11 0 1 0 .01 0m-13 10a7 7 0 1 0 .01 0"],
  ],
  [
    ["plaster", "M36 144l5-40h10l5 40z"],
    ["timber sails", "M46 102l-4-24h7zl24-4v7zl4 24h-7zl-24 4v-7z"],
    ["colour0", "M186 132a3 3 0 1 0 .01 0m12 2a3 3 0 1 0 .01 0m11 3a3 3 0 1 0 .01 0"],
  ],
];

interface Props extends Pick<View, "Drawing"> {
  game: Game;
  kind: Appearance["picture"];
  /** Picks the scenery. */
  seed: string;
}

export function Picture({ game, kind, Drawing, seed }: Props): JSX.Element {
  const { status, misses } = game;
  const maxMisses = game.maxMisses ?? 0;
  const danger = maxMisses ? misses / maxMisses : 0;
  const mood = status === "won" ? "glad" : status === "lost" ? "sad" : danger > 0.55 ? "worried" : "calm";
  return (
    <svg class="picture" viewBox="0 0 240 150" aria-hidden="true">
      <circle class="sky" cx="120" cy="78" r="72" />
      <path class="cloud" d="M34 52h30m-20-7h12M178 76h32m-22-7h14" />
      <circle class="sun" cx="196" cy="34" r="11" />
      <path class="gulls" d="M40 26q4-4 8 0 4-4 8 0M62 14q3-3 6 0 3-3 6 0" />
      <path class="far" d="M8 150q42-54 96-14 62-62 128 14z" />
      {SCENERY[seed.charCodeAt(seed.length - 1) % SCENERY.length]?.map(([colour, path]) => (
        <path key={path} class={`scenery ${colour}`} d={path} />
      ))}
      <path class="hill" d="M4 150q116-26 232 0z" />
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
