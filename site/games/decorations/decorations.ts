// What the first game does not draw. These are small, so they load as one file.

import "../pictures/decorations.css";

export { Balloons } from "../pictures/Balloons.tsx";
export { Celebration, Confetti } from "../pictures/Celebration.tsx";
export { Winner } from "../pictures/Figure.tsx";
export { Thinker } from "./Thinker.tsx";
