import type { JSX } from "preact";
import { resultsOf } from "../../session/lesson.ts";
import { startOwnWords } from "../../session/own-words.ts";
import type { Plan } from "../../session/plan.ts";
import type { SavedGame } from "../../session/saved-games.ts";
import { text } from "../../text/text.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Confirm, Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { partsOf } from "../clue-parts.ts";
import { casingOf, titleOf } from "../wording.ts";
import "./summary.css";

interface Props extends DialogProps {
  plan: Plan;
  saved: SavedGame;
  isListGone: boolean;
  hasSmallLetters: boolean;
  onStartAgain(): void;
}

export function Summary({ plan, saved, isListGone, hasSmallLetters, onStartAgain, onClose }: Props): JSX.Element {
  const { view } = saved;
  const results = resultsOf(plan, saved);
  const missed = results.filter(({ won }) => !won);
  const solved = results.filter(({ won }) => won);
  const missedFirst = [...missed, ...solved];
  const score = text.explorer.lesson.score(solved.length, results.length);
  const language = view?.language ?? "en";
  const cased = casingOf(hasSmallLetters || Boolean(view?.prompt), language);
  const lines = missedFirst.map(({ word, spelling, won }) => `${won ? "✓" : "✗"} ${cased(word, spelling)}`);

  function practise(): void {
    const words = missed.map(({ spelling, clue }) => ({ word: spelling, clue }));
    const list = plan.kind === "lesson" && !isListGone && plan.options.list;
    const solvedBefore = ("own" in plan && plan.own?.from?.solved) || [];
    const from = list ? { list, solved: [...solvedBefore, ...solved.map(({ word }) => word)] } : undefined;
    onClose();
    startOwnWords(
      "/practice",
      { title: text.explorer.lesson.practice, language, clueLanguage: view?.clueLanguage ?? undefined, words, from },
      location.search,
    );
  }

  const actions = (
    <>
      <CopyButton value={[text.explorer.lesson.titledScore(titleOf(plan, view), score), ...lines].join("\n")} />
      {plan.kind !== "room" && (
        <button type="button" class="button" onClick={onStartAgain}>
          {text.player.startAgain}
        </button>
      )}
      {missed.length > 0 && !plan.place && (
        <button type="button" class="button primary" onClick={practise}>
          {text.explorer.lesson.practise}
        </button>
      )}
    </>
  );

  return (
    <Dialog title={score} onClose={onClose} actions={actions}>
      <ul class="results">
        {missedFirst.map(({ word, spelling, clue, won }) => (
          <li key={word}>
            <span class={won ? "verdict solved" : "verdict"}>
              {won ? text.explorer.lesson.solved : text.explorer.lesson.missed}
            </span>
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
  const { startAgainTitle, startAgainWarning, keepGoing } = text.explorer.lesson;
  return (
    <Confirm
      title={startAgainTitle}
      cancelLabel={keepGoing}
      confirmLabel={text.player.startAgain}
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <p>{startAgainWarning}</p>
    </Confirm>
  );
}
