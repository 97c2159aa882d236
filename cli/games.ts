import { Refusal } from "../core/base/refusal.ts";
import type { Guess } from "../core/games/guess.ts";
import { type Played, play } from "../core/games/play.ts";
import { RULES } from "../core/games/rules.ts";
import type { Game } from "../core/games/state.ts";
import { viewOf } from "../core/games/view.ts";
import { gallows } from "./gallows.ts";
import type { Ask } from "./prompt.ts";

export async function playGuessTheWord(start: Game, ask: Ask): Promise<void> {
  for (let game = start; viewOf(game).status === "playing"; ) {
    const { mask, guessed, turn } = viewOf(game);
    console.log(`\nThe word to guess is: ${mask}\nPrevious characters guessed: ${guessed.join(", ")}`);
    if (turn === "letter") {
      const move = await nextMove(game, async () => ({ letter: await ask("Enter a character to guess: ") }));
      if (move.kind === "repeat") continue;
      game = move.game;
      console.log(`The word to guess is now: ${viewOf(game).mask}`);
    }
    game = (await nextMove(game, async () => ({ word: await ask("Enter your guess: ") }))).game;
  }
}

export async function playHangman(start: Game, ask: Ask): Promise<void> {
  console.log('Guess a letter, or the whole word after "!", as in !cat.');
  const askGuess = async (): Promise<Guess> => {
    const text = (await ask("Your guess: ")).trim();
    return /^!./.test(text) ? { word: text.slice(1) } : { letter: text };
  };

  for (let game = start; ; game = (await nextMove(game, askGuess)).game) {
    const { status, mask, wrongLetters, wrongWords, misses, maxMisses } = viewOf(game);
    const wrong = [...wrongLetters, ...wrongWords].join(", ");
    console.log(`\n${gallows(misses)}\nWord: ${mask}\nWrong guesses (${misses} of ${maxMisses}): ${wrong}`);
    if (status !== "playing") return;
  }
}

/** Asks until a guess is accepted, and says what came of each try. */
async function nextMove(game: Game, askGuess: () => Promise<Guess>): Promise<Played> {
  for (;;) {
    try {
      const move = play(game, await askGuess());
      console.log(RULES[game.mode].sentencesFor(move, viewOf(move.game)).join("\n"));
      return move;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.log(error.message);
    }
  }
}
