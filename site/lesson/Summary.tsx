import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import { titleOf } from "../play/wording.ts";
import type { Plan } from "../state/plan.ts";
import type { LessonResult } from "../state/saved-games.ts";
import { text } from "../text/dialogs.ts";
import { text as playText } from "../text/play.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { startOwnWords } from "./start-own-words.ts";
import "./summary.css";

interface Props extends DialogProps {
  plan: Plan;
  view: GameView | undefined;
  results: LessonResult[];
  onStartAgain(): void;
}

export function Summary({ plan, view, results, onStartAgain, onClose }: Props): JSX.Element {
  const missed = results.filter(({ won }) => !won);
  const solved = results.filter(({ won }) => won);
  const missedFirst = [...missed, ...solved];
  const score = text.lesson.score(solved.length, results.length);
  const lines = missedFirst.map(({ word, won }) => `${won ? "✓" : "✗"} ${word}`);
  const language = view?.language ?? "en";

  function practise(): void {
    const words = missed.map(({ word, clue }) => ({ word, clue }));
    onClose();
    startOwnWords("/practice", { title: text.lesson.practice, language, words }, location.search);
  }

  const actions = (
    <>
      <CopyButton value={[text.lesson.titledScore(titleOf(plan, view), score), ...lines].join("\n")} />
      <button type="button" class="button" onClick={onStartAgain}>
        {playText.startAgain}
      </button>
      {missed.length > 0 && (
        <button type="button" class="button primary" onClick={practise}>
          {text.lesson.practise}
        </button>
      )}
    </>
  );

  return (
    <Dialog title={score} onClose={onClose} actions={actions}>
      <ul class="results">
        {missedFirst.map(({ word, clue, won }) => (
          <li key={word}>
            <span class={won ? "verdict solved" : "verdict"}>{won ? text.lesson.solved : text.lesson.missed}</span>
            <b lang={language} dir="auto">
              {word}
            </b>
            <span class="note" dir="auto">
              {clue}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
