import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLOURS } from "./Balloons.tsx";
import "./celebration.css";

/** A win that is older than this is being looked at again, and gets only its stars. */
const FRESH_FOR = 10_000;
const CONFETTI_PIECES = 70;

const STAR = "M0-10l2.9 6 6.6 1-4.8 4.6 1.2 6.5L0 5l-5.9 3.1 1.2-6.5L-9.5-3l6.6-1z";
const STARS = [
  [30, 26, 1.1],
  [14, 78, 0.7],
  [44, 108, 0.95],
  [62, 10, 0.55],
  [206, 22, 0.8],
  [224, 58, 1.15],
  [200, 108, 0.85],
] as const;

/** The stars do not need to move, so a player who has asked for less motion is still cheered. */
export function Celebration({ wonAt = 0 }: { wonAt: number | undefined }): JSX.Element {
  const [isFresh] = useState(Date.now() - wonAt < FRESH_FOR);
  return (
    <div class={isFresh ? "celebration fresh" : "celebration"}>
      <svg viewBox="0 0 240 150" aria-hidden="true">
        {STARS.map(([x, y, size], index) => (
          <g key={x} class={`colour${index}`} transform={`translate(${x} ${y}) scale(${size}) rotate(${index * 25})`}>
            <path class="star" d={STAR} style={{ "--delay": `${index * 70}ms` }} />
          </g>
        ))}
      </svg>
      {isFresh && <Confetti />}
    </div>
  );
}

export function Confetti(): JSX.Element {
  const [styles] = useState(() =>
    Array.from({ length: CONFETTI_PIECES }, () => ({
      left: `${Math.random() * 100}%`,
      "--drift": `${Math.random() * 30 - 15}vw`,
      "--spin": `${1 + Math.random() * 3}turn`,
      animationDelay: `${Math.random() * 0.7}s`,
      animationDuration: `${1.5 + Math.random()}s`,
    })),
  );
  return (
    <div class="confetti">
      {styles.map((style, index) => (
        <i key={index} class={`colour${index % COLOURS}`} style={style} />
      ))}
    </div>
  );
}
