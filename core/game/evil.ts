import { keyOf, spell } from "../languages/alphabet.ts";
import { A_TO_Z, languageOf } from "../languages/languages.ts";
import type { Entry } from "../words/entries.ts";
import { hashText, mix } from "../words/hash.ts";
import { graphemes } from "../words/text.ts";
import { type Dodging, type Game, standingOf } from "./game.ts";
import { essenceOf } from "./guess.ts";

/** Shorter words leave so much room to dodge that the game can hardly be won; longer ones leave none. */
export const FAIR_LENGTHS = { least: 6, most: 8 };

type Secret = Pick<Game, "word" | "clue">;

/** Swaps the word for one from the largest family that this key would not tell apart. */
export function dodgeLetter(game: Game, key: string, rivals: readonly Entry[]): Game {
  if (!game.dodging) return game;
  const boardAfter = boardWith(game, [...game.letters, key]);
  const families = new Map<string, Secret[]>();
  for (const secret of stillFitting(game, game.dodging, rivals)) {
    const board = boardAfter(secret.word);
    const family = families.get(board);
    if (family) family.push(secret);
    else families.set(board, [secret]);
  }
  const largest = Math.max(...[...families.values()].map(({ length }) => length));
  const choices = [...families.values()].filter(({ length }) => length === largest).flat();
  return swap(game, game.dodging, choices);
}

/** Swaps the word for any other than the guess, while one fits. */
export function dodgeWord(game: Game, guess: string, rivals: readonly Entry[]): Game {
  if (!game.dodging) return game;
  const others = stillFitting({ ...game, wrongWords: [...game.wrongWords, guess] }, game.dodging, rivals);
  return swap(game, game.dodging, others);
}

/** Swaps to a word with two letters to find, if one fits, so that refusing a letter hint is true of them all. */
export function dodgeLetterHint(game: Game, rivals: readonly Entry[]): Game {
  if (!game.dodging) return game;
  const hasLetterToSpare = (secret: Secret): boolean => standingOf({ ...game, ...secret }).hiddenKeys.length > 1;
  return { ...game, ...stillFitting(game, game.dodging, rivals).find(hasLetterToSpare) };
}

/** Ties go by the game's seed, or one sequence of guesses would win every time. */
function swap(game: Game, { seed }: Dodging, choices: Secret[]): Game {
  return { ...game, ...choices[mix(seed, game.letters.length) % choices.length] };
}

/** The words, the present one among them, that would have drawn every reply given so far. */
function stillFitting(game: Game, { avoid }: Dodging, rivals: readonly Entry[]): Secret[] {
  const { language } = game.alphabet;
  const boardNow = boardWith(game, game.letters);
  const board = boardNow(game.word);
  const wrong = new Set(game.wrongWords.map((word) => essenceOf(word, language)));

  const others = rivals
    .filter(({ clue }) => (clue === null) === (game.clue === null))
    .map(({ word, clue }) => ({ word: spell(word, language), clue }))
    .filter(
      ({ word }) => word !== game.word && boardNow(word) === board && (avoid === null || hashText(word) !== avoid),
    );
  const all = [{ word: game.word, clue: game.clue }, ...others];
  return wrong.size === 0 ? all : all.filter(({ word }) => !wrong.has(essenceOf(word, language)));
}

/** Draws any word as a player who tried these keys would see it. No word holds a line end, so that hides a slot. */
function boardWith({ alphabet }: Game, keys: string[]): (word: string) => string {
  const rules = languageOf(alphabet.language);
  const tried = new Set<string | null>([null, ...keys]);
  // Most words are plain A to Z, and a pattern hides those many times faster than the loop.
  const untried = new RegExp(`[${A_TO_Z.replace(/./g, (key) => (tried.has(key) ? "" : key))}]`, "g");
  return (word) => {
    if (/^[A-Z]+$/.test(word)) return word.replace(untried, "\n");
    let board = "";
    for (const slot of graphemes(word)) board += tried.has(keyOf(slot, rules)) ? slot : "\n";
    return board;
  };
}
