import { Refusal } from "../../base/refusal.ts";
import type { Game } from "../../contract/replies.ts";
import { EmptyGuessError, isSameWordAs, namesTheWord, readLetter, readWord } from "../guess.ts";
import { hintOn, playKey, showClue, shownWith, slotsOf } from "../letters.ts";
import type { Action, Played, Rules, Shown, Standing, Verdict } from "../rules.ts";
import { type GameState, guessesIn, hasMove, keysTried, withMove } from "../state.ts";

/** Letters and words in any order, until the word is found or the misses run out. */
export const hangman = {
  fresh: () => null,
  play<Own>(game: GameState<Own>, action: Exclude<Action, { giveUp: true }>): Played<Own> {
    if ("letter" in action) return playKey(game, readLetter(game, action.letter));
    if ("word" in action) return playWord(game, readWord(game, action.word));
    return action.hint === "clue" ? showClue(game) : showLetter(game);
  },
  standingOf,
  show(game: GameState): Shown {
    const slots = slotsOf(game);
    return shownWith(standingOf(game, slots), game, slots, "-");
  },
  sentencesFor,
} satisfies Rules;

function standingOf(game: GameState, { isHidden } = slotsOf(game)): Standing {
  const { moves, maxMisses } = game;
  const misses = guessesIn(moves, "miss", "wrong-word", "letter-hint").length;
  const guessCount = keysTried(moves).length + guessesIn(moves, "wrong-word", "right-word").length;
  if (!isHidden.includes(true) || hasMove(moves, "right-word"))
    return { status: "won", turn: null, misses, guessCount };
  if (misses === maxMisses || hasMove(moves, "give-up")) return { status: "lost", turn: null, misses, guessCount };
  return { status: "playing", turn: "any", misses, guessCount };
}

function playWord<Own>(game: GameState<Own>, word: string): Played<Own> {
  if (!word) throw new EmptyGuessError({ reason: "empty_word" });
  const isRepeat = guessesIn(game.moves, "wrong-word").some(isSameWordAs(word, game));
  const kind = isRepeat ? "repeat" : namesTheWord(word, game) ? "right-word" : "wrong-word";
  return {
    game: kind === "repeat" ? game : withMove(game, kind, word),
    verdict: { kind, guess: word, occurrences: 0 },
  };
}

/** A hint can neither win nor lose the game. */
function showLetter<Own>(game: GameState<Own>): Played<Own> {
  const key = hintOn(slotsOf(game));
  if (!key) throw new Refusal({ reason: "last_letter" });
  if (standingOf(game).misses + 1 === game.maxMisses) throw new Refusal({ reason: "last_miss" });
  return { game: withMove(game, "letter-hint", key) };
}

function sentencesFor({ kind, guess, occurrences }: Verdict, { status, answer }: Game): string[] {
  if (status === "won") return [`You won! The word is ${answer}.`];
  if (kind === "repeat") return [`You already tried ${guess}.`];
  if (kind === "hit") {
    const often = ["once", "twice"][occurrences - 1] ?? `${occurrences} times`;
    return [`Yes, ${guess} is there ${often}.`];
  }
  const miss = kind === "miss" ? `There is no ${guess}.` : `It is not ${guess}.`;
  return status === "lost" ? [miss, `You lost: the word was ${answer}.`] : [miss];
}
