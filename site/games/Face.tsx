import type { JSX } from "preact";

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
