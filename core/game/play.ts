import { Refusal } from "../contract/refusal.ts";
import { keysOf } from "../languages/alphabet.ts";
import type { Entry } from "../words/entries.ts";
import { EmptyGuessError } from "./errors.ts";
import { dodgeLetter, dodgeWord } from "./evil.ts";
import { type Game, type Standing, standingOf } from "./game.ts";
import { essenceOf, type Guess, readLetter, readWord } from "./guess.ts";

export const OUTCOME_KINDS = ["hit", "miss", "repeat", "right-word", "wrong-word", "pass"] as const;

export interface Move {
  game: Game;
  kind: (typeof OUTCOME_KINDS)[number];
  guess: string;
  occurrences: number;
}

/** Guess the Word has no last round, so it remembers only this many wrong words. */
const WRONG_WORDS_KEPT = 10;

export function requirePlaying(game: Game): Standing {
  const standing = standingOf(game);
  if (standing.status !== "playing") throw new Refusal({ reason: "game_over" });
  return standing;
}

/** Plays a guess, or throws and changes nothing. `rivals` are the words that an evil game may swap to. */
export function play(game: Game, guess: Guess, rivals: readonly Entry[] = []): Move {
  const { turn } = requirePlaying(game);
  if ("letter" in guess) {
    if (turn === "word") throw new Refusal({ reason: "word_due" });
    const key = readLetter(game, guess.letter);
    return playLetter(dodgeLetter(game, key, rivals), key);
  }
  if (turn === "letter") throw new Refusal({ reason: "letter_due" });
  const word = readWord(game, guess.word);
  return game.mode === "guess-the-word" ? finishRound(game, word) : playWord(dodgeWord(game, word, rivals), word);
}

export function giveUp(game: Game): Game {
  requirePlaying(game);
  return { ...game, ending: "gave-up" };
}

function playLetter(game: Game, key: string): Move {
  const occurrences = keysOf(game.word, game.alphabet.language).filter((slotKey) => slotKey === key).length;
  if (game.letters.includes(key)) return { game, kind: "repeat", guess: key, occurrences };
  const kind = occurrences > 0 ? "hit" : "miss";
  return { game: { ...game, letters: [...game.letters, key] }, kind, guess: key, occurrences };
}

function playWord(game: Game, word: string): Move {
  const isGuess = sameAs(word, game);
  if (isGuess("")) throw new EmptyGuessError({ reason: "empty_word" });
  if (isGuess(game.word)) return wordMove({ ...game, ending: "named" }, "right-word", word);
  if (game.wrongWords.some(isGuess)) return wordMove(game, "repeat", word);
  return wordMove({ ...game, wrongWords: [...game.wrongWords, word] }, "wrong-word", word);
}

function finishRound(before: Game, word: string): Move {
  const game = { ...before, rounds: before.rounds + 1 };
  const isGuess = sameAs(word, game);
  if (isGuess("")) return wordMove(game, "pass", "");
  if (isGuess(game.word)) return wordMove({ ...game, ending: "named" }, "right-word", word);
  const wrongWords = [...game.wrongWords.filter((wrong) => !isGuess(wrong)), word].slice(-WRONG_WORDS_KEPT);
  return wordMove({ ...game, wrongWords }, "wrong-word", word);
}

function sameAs(word: string, { alphabet }: Game): (other: string) => boolean {
  const essence = essenceOf(word, alphabet.language);
  return (other) => essenceOf(other, alphabet.language) === essence;
}

function wordMove(game: Game, kind: Move["kind"], guess: string): Move {
  return { game, kind, guess, occurrences: 0 };
}
