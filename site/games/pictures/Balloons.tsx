import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Figure, type Mood } from "./Figure.tsx";

export const COLOURS = 7;

/** Eight rays around the origin, for a balloon of radius 1. */
const BURST = "M0-.7v-.7M0 .7v.7M-.7 0h-.7M.7 0h.7M.5.5l.5.5M-.5.5l-.5.5M.5-.5l.5-.5M-.5-.5l-.5-.5";

export function Balloons({ count, popped, mood }: { count: number; popped: number; mood: Mood }): JSX.Element {
  const size = Math.min(12.5, 33 / Math.sqrt(count));
  const all = Array.from({ length: count }, (_, index) => {
    // Placed like sunflower seeds, which gives a round bunch of any number.
    const [reach, angle] = [size * 1.15 * Math.sqrt(index), index * 2.4 + 1];
    return { x: 133 + 1.45 * reach * Math.cos(angle), y: 32 + 0.6 * reach * Math.sin(angle), index };
  }).reverse();
  const left = all.slice(popped);
  // Those that had popped before a reload do not pop again.
  const poppedBefore = useRef(popped);
  poppedBefore.current = Math.min(poppedBefore.current, popped);

  const raisedArm = "M0 21q20-2 25-25";
  const waving = `M0 22q-12-2-19-14${raisedArm}`;
  const arms = mood === "glad" ? waving : `M0 21q-10 3-15 13${left.length ? raisedArm : "M0 21q10 3 15 13"}`;
  return (
    <g class="flight" style={{ transform: `translateY(${(popped / count) * 16}px)` }}>
      {left.map(({ x, y, index }) => (
        <path key={index} class="string" d={`M${x} ${y}L134 78`} />
      ))}
      {all.slice(poppedBefore.current).map(({ x, y, index }) => (
        <g key={index} class={`colour${index % COLOURS}`} transform={`translate(${x} ${y}) scale(${size})`}>
          <g class={index < left.length ? "balloon" : "popped"}>
            <ellipse rx=".9" ry="1.05" />
            <path d="M0 1l.14.22h-.28z" />
            <path class="shine" d="M-.55-.25q.05-.35.32-.48" />
          </g>
          {index >= left.length && <path class="burst" d={BURST} />}
        </g>
      ))}
      <g transform="translate(116 81) scale(.72)">
        <Figure x={0} y={0} mood={mood} arms={arms} />
      </g>
    </g>
  );
}
