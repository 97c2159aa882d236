import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MODE_TRAITS } from "../../core/contract/names.ts";
import { focusMain, takeFocus } from "../platform/navigation.ts";
import { playAtHome } from "../session/home.ts";
import { progressOf } from "../session/lesson.ts";
import { isPlayedOnce, type Plan } from "../session/plan.ts";
import type { ShownGame } from "../session/steps.ts";
import { text } from "../text/text.ts";
import { lazy } from "../ui/lazy.tsx";

const ShareResult = lazy(async () => (await import("./ending/Afterwards.tsx")).ShareResult, "optional");

interface Props {
  plan: Plan;
  saved: ShownGame;
  onNext(): void;
  onSummary(): void;
}

/** The way on from a finished game. It takes the guess field's place, and the focus. */
export function Ending({ plan, saved, onNext, onSummary }: Props): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => takeFocus(MODE_TRAITS[saved.view.mode].isWritten ? button.current : group.current), []);

  // The Enter that follows the last letter must not skip the result, so a first Enter only goes to the button.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || (event.target !== group.current && !event.repeat)) return;
    event.preventDefault();
    button.current?.focus();
  }

  const progress = progressOf(plan, saved);
  const isLastWord = progress && progress.position >= progress.size;

  function goOn(): void {
    if (isLastWord) onSummary();
    else if (isPlayedOnce(plan)) playAtHome();
    else {
      onNext();
      focusMain();
    }
  }

  const isForTeams = plan.place === "teams";
  const lastLabel = isForTeams ? text.player.seeStandings : text.player.seeSummary;
  return (
    <fieldset ref={group} class="row ending" aria-label={text.player.whatNext} tabIndex={-1} onKeyDown={onKeyDown}>
      {isPlayedOnce(plan) && <ShareResult saved={saved} />}
      <button ref={button} type="button" class={isPlayedOnce(plan) ? "button" : "button primary"} onClick={goOn}>
        {isLastWord
          ? lastLabel
          : progress || isForTeams || saved.learning
            ? text.player.nextWord
            : isPlayedOnce(plan)
              ? text.player.randomWord
              : text.player.playAgain}
      </button>
    </fieldset>
  );
}
