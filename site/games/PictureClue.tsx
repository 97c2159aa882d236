import type { JSX } from "preact";
import { text } from "../text/play.ts";
import { widthOf } from "./clue.ts";

/** A drawing, so that it fills whatever room there is. Its emoji is hidden from screen readers, which would name it. */
export function PictureClue({ picture }: { picture: string }): JSX.Element {
  return (
    <svg class="picture-clue" viewBox={`0 0 ${widthOf(picture)} 100`} role="img" aria-label={text.clue(text.picture)}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: SVG text takes no focus */}
      <text x="50%" y="78" aria-hidden="true">
        {picture}
      </text>
    </svg>
  );
}
