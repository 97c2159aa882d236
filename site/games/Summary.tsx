import type { JSX } from "preact";
import { resultsOf } from "../session/lesson.ts";
import { startOwnWords } from "../session/own-words.ts";
import type { Plan } from "../session/plan.ts";
import type { SavedGame } from "../session/saved-games.ts";
import { text } from "../text/dialogs.ts";
import { text as playText } from "../text/play.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { partsOf } from "./Clue.tsx";
import { casingOf, titleOf } from "./wording.ts";
import "./summary.css";
import { Confirm } from "../ui/Dialog.tsx";

interface Props extends DialogProps {
  plan: Plan;
  saved: SavedGame;
  hasSmallLetters: boolean;
  onStartAgain(): void;
}

export function Summary({ plan, saved, hasSmallLetters, onStartAgain, onClose }: Props): JSX.Element {
  const { view } = saved;
  const results = resultsOf(plan, saved);
  const missed = results.filter(({ won }) => !won);
  const solved = results.filter(({ won }) => won);
  const missedFirst = [...missed, ...solved];
  const score = text.lesson.score(solved.length, results.length);
  const language = view?.language ?? "en";
  const cased = casingOf(hasSmallLetters, language);
  const lines = missedFirst.map(({ word, spelling, won }) => `${won ? "✓" : "✗"} ${cased(word, spelling)}`);

  function practise(): void {
    const words = missed.map(({ spelling, clue }) => ({ word: spelling, clue }));
    onClose();
    startOwnWords("/practice", { title: text.lesson.practice, language, words }, location.search);
  }

  const actions = (
    <>
      <CopyButton value={[text.lesson.titledScore(titleOf(plan, view), score), ...lines].join("\n")} />
      {plan.kind !== "room" && (
        <button type="button" class="button" onClick={onStartAgain}>
          {playText.startAgain}
        </button>
      )}
      {missed.length > 0 && !plan.place && (
        <button type="button" class="button primary" onClick={practise}>
          {text.lesson.practise}
        </button>
      )}
    </>
  );

  return (
    <Dialog title={score} onClose={onClose} actions={actions}>
      <ul class="results">
        {missedFirst.map(({ word, spelling, clue, won }) => (
          <li key={word}>
            <span class={won ? "verdict solved" : "verdict"}>{won ? text.lesson.solved : text.lesson.missed}</span>
            <b lang={language} dir="auto">
              {cased(word, spelling)}
            </b>
            <span class="note" dir="auto">
              <span class="small-picture">{partsOf(clue).picture}</span>
              {partsOf(clue).words}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

export function StartAgain({ onConfirm, onClose }: DialogProps & { onConfirm(): void }): JSX.Element {
  const { startAgainTitle, startAgainWarning, keepGoing } = text.lesson;
  return (
    <Confirm
      title={startAgainTitle}
      cancelLabel={keepGoing}
      confirmLabel={playText.startAgain}
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <p>{startAgainWarning}</p>
    </Confirm>
  );
}
