import type { JSX } from "preact";
import type { Game } from "../../core/contract/replies.ts";
import { text } from "../text/dialogs.ts";
import "./remarks.css";

interface Props {
  game: Game;
  turn: Game["turn"];
}

/** Under the picture: the step of a round in Guess the Word, or how many words still fit in evil mode. */
export function ModeNotes({ game: { mode, candidates, guessCount }, turn }: Props): JSX.Element | null {
  if (mode === "evil") {
    if (!candidates) return null;
    return (
      <p key={candidates} class="steps fitting">
        {text.remarks.wordsFit(candidates)}
      </p>
    );
  }
  return (
    <ol class="steps" aria-label={text.rounds.round(guessCount + 1)}>
      <li aria-current={turn === "letter" && "step"}>{text.rounds.letterStep}</li>
      <li aria-current={turn === "word" && "step"}>{text.rounds.wordStep}</li>
    </ol>
  );
}
