import type { JSX } from "preact";

export function Figure({ x, y, mood, arms }: { x: number; y: number; mood: Mood; arms: string }): JSX.Element {
  return (
    <g class="figure" transform={`translate(${x} ${y})`}>
      <path d={`M0 13v24q-7 8-9 20m9-20q7 8 9 20${arms}`} />
      <circle class="head" r="13" />
      <Face x={0} y={0} mood={mood} />
    </g>
  );
}

/** Off the gallows, with both arms up. */
export function Winner(): JSX.Element {
  return <Figure x={142} y={80} mood="glad" arms="M0 22q-12-2-19-14M0 22q12-2 19-14" />;
}

export type Mood = "calm" | "worried" | "sad" | "glad";

const MOUTHS: Record<Mood, string> = {
  calm: "M-4 4q4 3.5 8 0",
  worried: "M-3 5.5h6",
  sad: "M-4 7q4-4 8 0",
  glad: "M-5 3q5 8 10 0z",
};

export function Face({ x, y, mood }: { x: number; y: number; mood: Mood }): JSX.Element {
  return <path class="face" transform={`translate(${x} ${y})`} d={`M-4.5-3.5v1.5m9-1.5v1.5${MOUTHS[mood]}`} />;
}
