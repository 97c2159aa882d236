import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";

export function Tally({ game }: { game: GameView }): JSX.Element {
  const { maxMisses, misses, guessCount, guessed, wrongLetters, wrongWords } = game;
  const hasRounds = maxMisses === null;
  const shown = [...(hasRounds ? guessed : wrongLetters), ...wrongWords];
  return (
    <p class="tally">
      <b>{hasRounds ? `Guesses: ${guessCount}` : `Misses: ${misses} of ${maxMisses}`}</b>
      {shown.length > 0 && <span class="unseen">{hasRounds ? "Previous guesses:" : "Wrong guesses:"}</span>}
      {shown.map((guess, index) => (
        <bdi
          key={index}
          lang={game.language}
          class={guessed.includes(guess) && !wrongLetters.includes(guess) ? "hit" : undefined}
        >
          {guess}
        </bdi>
      ))}
    </p>
  );
}
