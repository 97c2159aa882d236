// What the first game does not draw. These are small, so they load as one file.

import "./decorations.css";

export { Balloons } from "./Balloons.tsx";
export { Celebration, Confetti } from "./Celebration.tsx";
export { Winner } from "./Figure.tsx";
export { Thinker } from "./Thinker.tsx";
