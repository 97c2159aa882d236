import type { JSX } from "preact";
import type { GameRecord } from "../session/records.ts";
import { text } from "../text/dialogs.ts";
import { text as playText } from "../text/play.ts";
import { playAtHome } from "./play-at-home.ts";

/** A daily word or a challenge of which only the result is left: it was imported, or played long ago. */
export function PlayedElsewhere({ record }: { record: GameRecord }): JSX.Element {
  return (
    <div class="no-board">
      <div role="status">
        <h2>{text.noGame.alreadyPlayed}</h2>
        <p>{record.won ? text.noGame.earlierWin : text.noGame.earlierLoss}</p>
      </div>
      <button type="button" class="button primary" onClick={playAtHome}>
        {playText.playAgain}
      </button>
    </div>
  );
}
