import type { GameView } from "../../contract/replies.ts";
import { isSameWordAs, namesTheWord } from "../guess.ts";
import { guessesIn, hasMove } from "../moves.ts";
import type { Outcome, Played } from "../play.ts";
import type { Rules, Standing } from "../rules.ts";
import type { Board } from "../slots.ts";
import { type Game, withMove } from "../state.ts";

const WRONG_WORDS_KEPT = 10;

/** Rounds of a new letter, then a word or a pass. Only naming the word wins, and only giving up loses. */
export const guessTheWord: Rules = { defaultMaxMisses: null, blank: "*", standingOf, playWord, sentencesFor };

function standingOf({ moves, unloggedRounds, alphabet }: Game, { tried }: Board): Standing {
  const rounds = unloggedRounds + guessesIn(moves, "wrong-word", "right-word").length;
  const score = { misses: guessesIn(moves, "miss").length, guessCount: rounds };
  if (hasMove(moves, "right-word")) return { status: "won", turn: null, ...score };
  if (hasMove(moves, "give-up")) return { status: "lost", turn: null, ...score };
  const isLetterDue = tried.length <= rounds && tried.length < alphabet.keys.length;
  return { status: "playing", turn: isLetterDue ? "letter" : "word", ...score };
}

function playWord(game: Game, word: string): Played {
  const isGuess = isSameWordAs(word, game);
  if (isGuess("")) {
    return { game: { ...game, unloggedRounds: game.unloggedRounds + 1 }, kind: "pass", guess: "", occurrences: 0 };
  }
  const kind = namesTheWord(word, game) ? "right-word" : "wrong-word";
  const before = kind === "wrong-word" ? withRoomForWrongWord(game, isGuess) : game;
  return { game: withMove(before, kind, word), kind, guess: word, occurrences: 0 };
}

/** Takes the same word out of the log if it is there, or else the oldest if the log is full. */
function withRoomForWrongWord(game: Game, isGuess: (word: string) => boolean): Game {
  const logged = game.moves.filter(({ kind }) => kind === "wrong-word");
  const oldest = logged.length === WRONG_WORDS_KEPT ? logged[0] : undefined;
  const dropped = logged.find(({ guess }) => isGuess(guess)) ?? oldest;
  if (!dropped) return game;
  return { ...game, moves: game.moves.filter((move) => move !== dropped), unloggedRounds: game.unloggedRounds + 1 };
}

/** These are the game's required words, "1 positions" and all. */
function sentencesFor({ kind, guess, occurrences }: Outcome, { turn, answer, guessCount }: GameView): string[] {
  const carryOn = turn === "letter" ? ["Please guess another letter and try again."] : [];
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
        `${answer} is the correct word.`,
        `You achieved the correct answer in ${guessCount} guesses!`,
      ];
  }
}
