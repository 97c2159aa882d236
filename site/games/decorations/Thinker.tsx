import type { JSX } from "preact";
import type { Mood } from "../pictures/Figure.tsx";
import { Figure } from "../pictures/Figure.tsx";

/** For Guess the Word, which has no misses to draw. */
export function Thinker({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      <path
        class="bubble"
        d="M134 22h30a14 14 0 0 1 14 14v12a14 14 0 0 1-14 14h-22l-14 10 2-11a14 14 0 0 1-10-13V36a14 14 0 0 1 14-14"
      />
      <path class="sign" d={mood === "glad" ? "m139 43 7 7 13-16" : "M142 37a7 7 0 1 1 10 6q-3 1-3 4m0 7v.01"} />
      <Figure x={104} y={80} mood={mood} arms="M0 21q-10 3-15 13M0 22q14 2 21-10" />
    </>
  );
}
