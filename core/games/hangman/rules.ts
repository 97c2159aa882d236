import { USUAL_MISSES } from "../../contract/misses.ts";
import type { GameView } from "../../contract/replies.ts";
import { EmptyGuessError } from "../errors.ts";
import { isSameWordAs, namesTheWord } from "../guess.ts";
import { guessesIn, hasMove } from "../moves.ts";
import type { Outcome, Played } from "../play.ts";
import type { Rules, Standing } from "../rules.ts";
import type { Board } from "../slots.ts";
import { type Game, withMove } from "../state.ts";

/** Letters and words in any order, until the word is found or the misses run out. */
export const hangman: Rules = { defaultMaxMisses: USUAL_MISSES, blank: "-", standingOf, playWord, sentencesFor };

function standingOf({ moves, maxMisses }: Game, { tried, isHidden }: Board): Standing {
  const misses = guessesIn(moves, "miss", "wrong-word", "letter-hint").length;
  const guessCount = tried.length + guessesIn(moves, "wrong-word", "right-word").length;
  if (!isHidden.includes(true) || hasMove(moves, "right-word"))
    return { status: "won", turn: null, misses, guessCount };
  if (misses === maxMisses || hasMove(moves, "give-up")) return { status: "lost", turn: null, misses, guessCount };
  return { status: "playing", turn: "any", misses, guessCount };
}

function playWord(game: Game, word: string): Played {
  const isGuess = isSameWordAs(word, game);
  if (isGuess("")) throw new EmptyGuessError({ reason: "empty_word" });
  if (guessesIn(game.moves, "wrong-word").some(isGuess)) return { game, kind: "repeat", guess: word, occurrences: 0 };
  const kind = namesTheWord(word, game) ? "right-word" : "wrong-word";
  return { game: withMove(game, kind, word), kind, guess: word, occurrences: 0 };
}

function sentencesFor({ kind, guess, occurrences }: Outcome, { status, answer }: GameView): string[] {
  if (status === "won") return [`You won! The word is ${answer}.`];
  if (kind === "repeat") return [`You already tried ${guess}.`];
  if (kind === "hit") {
    const often = ["once", "twice"][occurrences - 1] ?? `${occurrences} times`;
    return [`Yes, ${guess} is there ${often}.`];
  }
  const miss = kind === "miss" ? `There is no ${guess}.` : `It is not ${guess}.`;
  return status === "lost" ? [miss, `You lost: the word was ${answer}.`] : [miss];
}
