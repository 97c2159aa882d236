import { newGame, play as playAction } from "../../core/games/play.ts";
import { detectLanguage } from "../../core/languages/detect-language.ts";
import { cleanEntries } from "../../core/words/entries.ts";

export function vocabularyOf(words, language = detectLanguage(words.map((item) => item.word ?? item))) {
  return cleanEntries(
    words.map((item, line) => ({ line, word: item.word ?? item, clue: item.clue ?? "" })),
    language,
  );
}

export function gameOf(word, { language, ...setup } = {}) {
  const { alphabet, entries } = vocabularyOf([word], language);
  return newGame(entries[0], { mode: "hangman", alphabet, ...setup });
}

/** The game after a guess, beside what came of it. */
export function play(game, guess) {
  const played = playAction(game, guess);
  return { game: played.game, ...played.verdict };
}

export const hint = (game, kind) => playAction(game, { hint: kind }).game;
export const giveUp = (game) => playAction(game, { giveUp: true }).game;

/** A string stands for a letter. */
export const asGuess = (guess) => (typeof guess === "string" ? { letter: guess } : guess);

export function after(game, guesses) {
  return guesses.reduce((played, guess) => play(played, asGuess(guess)).game, game);
}

/** Distinct made-up words of a to z, all of one length. */
export function madeUpWords(count, length = 6) {
  const wordOf = (number) =>
    Array.from({ length }, (_, at) => String.fromCharCode(97 + (Math.floor(number / 26 ** at) % 26))).join("");
  return Array.from({ length: count }, (_, index) => wordOf((index * 7919) % 26 ** length));
}
