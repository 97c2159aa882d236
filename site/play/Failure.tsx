import type { JSX } from "preact";
import type { ApiError } from "../api.ts";

interface Props {
  error: ApiError;
  onRetry(): void;
  onChoose(): void;
}

const NO_DICTIONARY = "Error: No dictionary.";
const HEADLINES: Record<string, string> = {
  list_not_found: NO_DICTIONARY,
  no_dictionary: NO_DICTIONARY,
  no_words: NO_DICTIONARY,
  not_configured: "This server is not set up yet.",
  future_date: "This device’s date seems wrong.",
};

export function Failure({ error, onRetry, onChoose }: Props): JSX.Element {
  const detail = error.code === "no_words" ? "This browser has no words of your own to play." : error.message;
  const [explanation, command] = detail.split(/(?=npx )/);
  const headline = HEADLINES[error.code ?? ""] ?? "This link does not open a game.";
  return (
    <div class="failure">
      <div role="alert">
        <h2>{headline}</h2>
        <p>{explanation}</p>
        {command && <code>{command}</code>}
      </div>
      {headline === NO_DICTIONARY && <input aria-label="Guess a letter" placeholder="No word to guess" disabled />}
      <div class="row">
        <button type="button" class="button" onClick={onRetry}>
          Try again
        </button>
        {!command && (
          <button type="button" class="button primary" onClick={onChoose}>
            Choose a game
          </button>
        )}
      </div>
    </div>
  );
}
