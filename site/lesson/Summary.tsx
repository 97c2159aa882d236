import type { JSX } from "preact";
import type { Seat } from "../play/dealer.ts";
import type { Plan } from "../play/plan.ts";
import { headingFor } from "../play/wording.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { startOwnWords } from "./start-own-words.ts";
import "./summary.css";

export function Summary({
  plan,
  seat: { game, saved },
  onClose,
}: DialogProps & { plan: Plan; seat: Seat }): JSX.Element {
  const { title } = headingFor(plan, game);
  const missed = saved.results.filter(({ won }) => !won);
  const solved = saved.results.filter(({ won }) => won);
  const score = `${solved.length} of ${saved.results.length} solved`;
  const results = [...missed, ...solved];
  const text = [`${title}: ${score}`, ...results.map(({ word, won }) => `${won ? "✓" : "✗"} ${word}`)].join("\n");

  function practise(): void {
    const words = missed.map(({ word, clue }) => ({ word, clue }));
    startOwnWords("/practice", { title: "Practice", language: game.language, words }, location.search);
  }

  const actions = (
    <>
      <CopyButton label="Copy" text={text} />
      {missed.length > 0 && (
        <button type="button" class="button primary" onClick={practise}>
          Practise the missed words
        </button>
      )}
    </>
  );

  return (
    <Dialog title={score} onClose={onClose} actions={actions}>
      <ul class="results">
        {results.map(({ word, clue, won }) => (
          <li key={word}>
            <span class={won ? "verdict solved" : "verdict"}>{won ? "Solved" : "Missed"}</span>
            <b lang={game.language} dir="auto">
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
