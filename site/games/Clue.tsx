import type { JSX } from "preact";
import { directionOfSentence } from "../../core/languages/letters.ts";
import { text } from "../text/text.ts";
import { lazy } from "../ui/lazy.tsx";
import { partsOf, piecesOf, widthOf } from "./clue-parts.ts";

// The voice is not needed in order to play.
const HearClue = lazy(async () => (await import("./Hear.tsx")).HearClue, "optional");

/** Beyond two lines on a projector, a clue is set smaller. */
const LONG_CLUE = 100;

/** A clue's words, without the picture that it may start with. */
export function ClueText({ clue, tag }: { clue: string | null; tag: string | null }): JSX.Element | null {
  const { words } = partsOf(clue);
  if (!words) return null;
  const spoken = piecesOf(words).map((piece) => ({ text: piece.text, picture: "", blank: "\n" })[piece.kind]);
  return (
    <p class={words.length > LONG_CLUE ? "clue long" : "clue"} dir={directionOfSentence(words)} translate={false}>
      <span lang={tag ?? undefined}>
        {piecesOf(words).map((piece, at) =>
          piece.kind === "text" ? (
            piece.text
          ) : (
            <span key={at} role="img" aria-label={text.player[piece.kind]}>
              <span aria-hidden="true">{piece.text}</span>
            </span>
          ),
        )}
      </span>
      <HearClue parts={spoken.join("").split("\n")} tag={tag} />
    </p>
  );
}

/** A drawing, so that it fills whatever room there is. Its emoji is hidden from screen readers, which would name it. */
export function PictureClue({ picture }: { picture: string }): JSX.Element {
  return (
    <svg
      class="picture-clue"
      viewBox={`0 0 ${widthOf(picture)} 100`}
      role="img"
      aria-label={text.player.clue(text.player.picture)}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: SVG text takes no focus */}
      <text x="50%" y="78" aria-hidden="true">
        {picture}
      </text>
    </svg>
  );
}
