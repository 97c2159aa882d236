import type { JSX } from "preact";
import { Face, type Mood } from "../Face.tsx";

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
