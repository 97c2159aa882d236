import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import type { Action, Session } from "./session.ts";
import "./hints.css";

interface Props extends DialogProps {
  game: GameView;
  session: Session;
}

function doing(action: Action, { session, onClose }: Props): () => void {
  return () => {
    session.do(action);
    onClose();
  };
}

export function Hints(props: Props): JSX.Element {
  const { mode, hasClue, clue, maxMisses } = props.game;
  return (
    <Dialog title="Hint" onClose={props.onClose}>
      <button
        type="button"
        class="option"
        disabled={!hasClue || clue !== null}
        onClick={doing({ type: "hint", kind: "clue" }, props)}
      >
        <b>Show the clue</b> <span>{hasClue ? (clue ? "It is on the board" : "Free") : "This word has none"}</span>
      </button>
      {maxMisses !== null && (
        <button type="button" class="option" onClick={doing({ type: "hint", kind: "letter" }, props)}>
          <b>Show a letter</b> <span>Costs one miss</span>
        </button>
      )}
      {mode === "evil" && <p class="note">After a hint, the word stops changing.</p>}
    </Dialog>
  );
}

export function GiveUp(props: Props): JSX.Element {
  return (
    <Dialog title="Give up?" onClose={props.onClose}>
      <p>You will see the word, and the game counts as lost.{props.game.daily && " This ends your daily streak."}</p>
      <div class="row even">
        <button type="button" class="button" onClick={props.onClose}>
          Keep playing
        </button>
        <button type="button" class="button primary" onClick={doing({ type: "give-up" }, props)}>
          Show the word
        </button>
      </div>
    </Dialog>
  );
}
