import type { JSX } from "preact";
import type { Problem } from "../platform/api.ts";
import { playAtHome } from "../session/home.ts";
import type { GameRecord } from "../session/records.ts";
import { explain, text } from "../text/text.ts";
import { troubleLine } from "./wording.ts";

export interface FailureProps {
  problem: Problem;
  onRetry(): void;
  onChoose?(): void;
  /** Given when a lesson has results, which outlive its list. */
  onSummary?(): void;
}

const HEADLINES: Partial<Record<Problem["reason"], keyof typeof text.player.noGame>> = {
  list_not_found: "noDictionary",
  list_damaged: "noDictionary",
  list_too_new: "noDictionary",
  plain_list_too_large: "noDictionary",
  plain_list_unreadable: "noDictionary",
  read_failed: "noDictionary",
  no_entries: "noDictionary",
  no_secret: "notSetUp",
  short_secret: "notSetUp",
  future_date: "wrongDate",
  all_finished: "lessonDone",
};

export function UsualFailure({ problem, onRetry, onChoose, onSummary }: FailureProps): JSX.Element {
  const headline = HEADLINES[problem.reason] ?? "badLink";
  const command = "secret" in problem && `npx wrangler secret put ${problem.secret}`;
  const isFault = problem.reason !== "all_finished";
  return (
    <div class="no-board">
      <div role="alert">
        <h2>{text.player.noGame[headline === "noDictionary" ? "noWords" : headline]}</h2>
        <p>{explain(problem)}</p>
        {command && <code>{command}</code>}
        {headline === "noDictionary" && <small>{text.player.noGame.noDictionary}</small>}
      </div>
      {headline === "noDictionary" && (
        <input aria-label={text.player.letterField} placeholder={text.player.noGame.noWordToGuess} disabled />
      )}
      <div class="row">
        {isFault && (
          <button type="button" class="button" onClick={onRetry}>
            {text.player.tryAgain}
          </button>
        )}
        {onSummary && (
          <button type="button" class={isFault ? "button" : "button primary"} onClick={onSummary}>
            {text.player.seeSummary}
          </button>
        )}
        {isFault && !command && onChoose && (
          <button type="button" class="button primary" onClick={onChoose}>
            {text.player.chooseGame}
          </button>
        )}
      </div>
    </div>
  );
}

/** A daily word or a challenge of which only the result is left: it was imported, or played long ago. */
export function PlayedElsewhere({ record }: { record: GameRecord }): JSX.Element {
  return (
    <div class="no-board">
      <div role="status">
        <h2>{text.player.noGame.alreadyPlayed}</h2>
        <p>{record.won ? text.player.noGame.earlierWin : text.player.noGame.earlierLoss}</p>
      </div>
      <button type="button" class="button primary" onClick={playAtHome}>
        {text.player.randomWord}
      </button>
    </div>
  );
}

export function Waiting({ trouble, onChoose }: { trouble: Problem | undefined; onChoose?(): void }): JSX.Element {
  return (
    <div class="no-board">
      <p role="status">{trouble ? troubleLine(trouble) : <span class="waiting" />}</p>
      {trouble && onChoose && (
        <button type="button" class="button" onClick={onChoose}>
          {text.player.chooseGame}
        </button>
      )}
    </div>
  );
}
