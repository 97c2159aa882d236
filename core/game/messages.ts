import { standingOf } from "./game.ts";
import type { Move } from "./play.ts";

/** What to tell the player about a move, a sentence at a time. */
export function sentencesFor(move: Move): string[] {
  return move.game.mode === "guess-the-word" ? guessTheWord(move) : hangman(move);
}

function hangman({ game, kind, guess, occurrences }: Move): string[] {
  const { status } = standingOf(game);
  if (status === "won") return [`You won! The word is ${game.word}.`];
  if (kind === "repeat") return [`You already tried ${guess}.`];
  if (kind === "hit")
    return [`Yes, ${guess} is there ${["once", "twice"][occurrences - 1] ?? `${occurrences} times`}.`];
  const miss = kind === "miss" ? `There is no ${guess}.` : `It is not ${guess}.`;
  return status === "lost" ? [miss, `You lost: the word was ${game.word}.`] : [miss];
}

/** These are the game's required words, "1 positions" and all. */
function guessTheWord({ game, kind, guess, occurrences }: Move): string[] {
  const carryOn = standingOf(game).turn === "letter" ? ["Please guess another letter and try again."] : [];
  switch (kind) {
    case "hit":
    case "miss":
      return [`The character ${guess} occurs in ${occurrences} positions.`];
    case "repeat":
      return [`You've already guessed ${guess} try another character.`];
    case "pass":
      return ["You have chosen to pass.", ...carryOn];
    case "wrong-word":
      return ["That is not the correct word.", ...carryOn];
    case "right-word":
      return [
        "Congratulations!",
        `${game.word} is the correct word.`,
        `You achieved the correct answer in ${game.rounds} guesses!`,
      ];
  }
}
