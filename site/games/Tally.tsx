import type { JSX } from "preact";
import type { Game } from "../../core/contract/replies.ts";
import type { WaitingMove } from "../session/saved-games.ts";
import { text } from "../text/text.ts";
import { nameOf } from "./wording.ts";

interface Props {
  game: Game;
  outbox: WaitingMove[];
  isHeldUp: boolean;
}

export function Tally({ game, outbox, isHeldUp }: Props): JSX.Element {
  const { maxMisses, misses, guessCount, moves } = game;
  const hasRounds = maxMisses === null;
  const shown = moves.filter(({ kind }) => kind === "miss" || kind === "wrong-word" || (hasRounds && kind === "hit"));
  // A pressed key shows a letter well enough, and a hit would only flash by here.
  const waiting = outbox.filter(({ type }) => isHeldUp || type === "word" || (hasRounds && type === "letter"));
  return (
    <p class="tally">
      <b>{hasRounds ? text.player.guesses(guessCount) : text.player.misses(misses, maxMisses)}</b>
      {shown.length > 0 && (
        <span class="unseen">{hasRounds ? text.player.previousGuesses : text.player.wrongGuesses}</span>
      )}
      {shown.map(({ kind, guess }, index) => (
        <bdi key={index} translate={false} lang={game.language} class={kind}>
          {guess}
        </bdi>
      ))}
      {waiting.length > 0 && <span class={isHeldUp ? undefined : "unseen"}>{text.player.waitingGuesses}</span>}
      {waiting.map((move) => (
        <bdi key={move.id} class="unsent">
          {nameOf(move)}
        </bdi>
      ))}
    </p>
  );
}
