import { Refusal } from "../../base/refusal.ts";
import type { Game } from "../../contract/replies.ts";
import { isSameWordAs, namesTheWord, readLetter, readWord } from "../guess.ts";
import { playKey, showClue, shownWith, slotsOf } from "../letters.ts";
import type { Played, Rules, Standing, Verdict } from "../rules.ts";
import { type GameState, guessesIn, hasMove, keysTried, withMove } from "../state.ts";

const WRONG_WORDS_KEPT = 10;

/** The required answer to anything but one character. */
const NOT_ONE_CHARACTER = "Error: Input must be a single character!";

/** It has no last round and a token has a limit, so passes and old wrong words are only counted. */
interface Own {
  unloggedRounds: number;
}

type State = GameState<Own>;

/** Rounds of a new letter, then a word or a pass. Only naming the word wins, and only giving up loses. */
export const guessTheWord: Rules<Own> = {
  fresh: () => ({ unloggedRounds: 0 }),
  play(game, action) {
    if ("hint" in action) {
      if (action.hint === "letter") throw new Refusal({ reason: "no_letter_hints" });
      return showClue(game);
    }
    const isLetterDue = standingOf(game).turn === "letter";
    if ("letter" in action !== isLetterDue) throw new Refusal({ reason: isLetterDue ? "letter_due" : "word_due" });
    if ("letter" in action) return playKey(game, readLetter(game, action.letter, NOT_ONE_CHARACTER));
    return playWord(game, readWord(game, action.word));
  },
  standingOf,
  show: (game) => shownWith(standingOf(game), game, slotsOf(game), "*"),
  sentencesFor,
};

function standingOf({ moves, own, alphabet }: State): Standing {
  const tried = keysTried(moves);
  const rounds = own.unloggedRounds + guessesIn(moves, "wrong-word", "right-word").length;
  const score = { misses: guessesIn(moves, "miss").length, guessCount: rounds };
  if (hasMove(moves, "right-word")) return { status: "won", turn: null, ...score };
  if (hasMove(moves, "give-up")) return { status: "lost", turn: null, ...score };
  const isLetterDue = tried.length <= rounds && tried.length < alphabet.keys.length;
  return { status: "playing", turn: isLetterDue ? "letter" : "word", ...score };
}

function playWord(game: State, word: string): Played<Own> {
  if (!word) return { game: withUnloggedRound(game), verdict: { kind: "pass", guess: "", occurrences: 0 } };
  const kind = namesTheWord(word, game) ? "right-word" : "wrong-word";
  const before = kind === "wrong-word" ? withRoomForWrongWord(game, isSameWordAs(word, game)) : game;
  return { game: withMove(before, kind, word), verdict: { kind, guess: word, occurrences: 0 } };
}

function withUnloggedRound(game: State): State {
  return { ...game, own: { unloggedRounds: game.own.unloggedRounds + 1 } };
}

/** Takes the same word out of the log if it is there, or else the oldest if the log is full. */
function withRoomForWrongWord(game: State, isGuess: (word: string) => boolean): State {
  const logged = game.moves.filter(({ kind }) => kind === "wrong-word");
  const oldest = logged.length === WRONG_WORDS_KEPT ? logged[0] : undefined;
  const dropped = logged.find(({ guess }) => isGuess(guess)) ?? oldest;
  return dropped ? withUnloggedRound({ ...game, moves: game.moves.filter((move) => move !== dropped) }) : game;
}

/** These are the game's required words, "1 positions" and all. */
function sentencesFor({ kind, guess, occurrences }: Verdict, { turn, answer, guessCount }: Game): string[] {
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
    case "other-word":
      return ["That is not the correct word.", ...carryOn];
    case "right-word":
      return [
        "Congratulations!",
        `${answer} is the correct word.`,
        `You achieved the correct answer in ${guessCount} guesses!`,
      ];
  }
}
