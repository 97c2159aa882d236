import type { JSX } from "preact";
import type { Problem } from "../api.ts";
import { text as dialogText } from "../text/dialogs.ts";
import { explain } from "../text/explain.ts";
import { text as playText } from "../text/play.ts";
import "./failure.css";

const text = dialogText.noGame;

export interface FailureProps {
  problem: Problem;
  onRetry(): void;
  onChoose?(): void;
  /** Given when a lesson has results, which outlive its list. */
  onSummary?(): void;
}

const HEADLINES: Partial<Record<Problem["reason"], string>> = {
  list_not_found: text.noDictionary,
  list_damaged: text.noDictionary,
  list_too_new: text.noDictionary,
  plain_list_too_large: text.noDictionary,
  plain_list_unreadable: text.noDictionary,
  read_failed: text.noDictionary,
  no_entries: text.noDictionary,
  no_secret: text.notSetUp,
  short_secret: text.notSetUp,
  future_date: text.wrongDate,
  all_finished: text.lessonDone,
};

export function Failure({ problem, onRetry, onChoose, onSummary }: FailureProps): JSX.Element {
  const headline = HEADLINES[problem.reason] ?? text.badLink;
  const command = "secret" in problem && `npx wrangler secret put ${problem.secret}`;
  const isFault = problem.reason !== "all_finished";
  return (
    <div class="no-board">
      <div role="alert">
        <h2>{headline}</h2>
        <p>{explain(problem)}</p>
        {command && <code>{command}</code>}
      </div>
      {headline === text.noDictionary && (
        <input aria-label={playText.letterField} placeholder={text.noWordToGuess} disabled />
      )}
      <div class="row">
        {isFault && (
          <button type="button" class="button" onClick={onRetry}>
            {playText.tryAgain}
          </button>
        )}
        {onSummary && (
          <button type="button" class={isFault ? "button" : "button primary"} onClick={onSummary}>
            {playText.seeSummary}
          </button>
        )}
        {isFault && !command && onChoose && (
          <button type="button" class="button primary" onClick={onChoose}>
            {playText.chooseGame}
          </button>
        )}
      </div>
    </div>
  );
}
