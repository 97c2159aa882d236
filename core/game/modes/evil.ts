import { keyOf, spell } from "../../languages/alphabet.ts";
import { directionOf } from "../../languages/letters.ts";
import type { Entry } from "../../words/entries.ts";
import { hashText, mix } from "../../words/hash.ts";
import { graphemes } from "../../words/text.ts";
import { boardOf } from "../board.ts";
import type { Dodging, Game } from "../game.ts";
import { comparableForm, namesOf } from "../guess.ts";
import { guessesIn, keysTried } from "../moves.ts";
import { hangman } from "./hangman.ts";
import type { ComingMove, Rules } from "./rules.ts";

/** Stands for a hidden slot. No word holds a line end. */
const HIDDEN = "\n";

/** Hangman, but before each move the word is swapped for another that fits every reply so far. */
export const evil: Rules = { ...hangman, defaultMaxMisses: 10, dodge };

function dodge(game: Game, coming: ComingMove, rivals: readonly Entry[]): Game {
  if (!game.dodging) return game;
  const fitting = stillFitting(game, game.dodging, rivals);
  const choices = bestAgainst(coming, game, fitting);
  // Ties go by the game's seed, or one sequence of guesses would win every time.
  const choice = choices[mix(game.dodging.seed, keysTried(game.moves).length) % choices.length];
  return { ...game, ...choice };
}

/** The words that suit the server best. With none, the word stays. */
function bestAgainst(coming: ComingMove, game: Game, fitting: Entry[]): Entry[] {
  if (coming === "letter-hint") {
    // A hint is refused for the last letter, and that must be true of any word that the game may still swap to.
    const withLetterToSpare = fitting.find((entry) => boardOf({ ...game, ...entry }).hiddenKeys.length > 1);
    return withLetterToSpare ? [withLetterToSpare] : [];
  }
  return "key" in coming ? largestFamilies(game, coming.key, fitting) : without([coming.word], game, fitting);
}

/** A family is the words that this key would not tell apart. */
function largestFamilies(game: Game, key: string, fitting: Entry[]): Entry[] {
  const maskAfter = maskMaker(game, [...keysTried(game.moves), key]);
  const families = new Map<string, Entry[]>();
  for (const entry of fitting) {
    const mask = maskAfter(entry.word);
    const family = families.get(mask);
    if (family) family.push(entry);
    else families.set(mask, [entry]);
  }
  const largest = Math.max(...[...families.values()].map(({ length }) => length));
  return [...families.values()].filter(({ length }) => length === largest).flat();
}

/** The words, spelled, that would have drawn every reply given so far. The present one is among them. */
function stillFitting(game: Game, { avoid }: Dodging, rivals: readonly Entry[]): Entry[] {
  const maskOf = maskMaker(game, keysTried(game.moves));
  const mask = maskOf(game.word);
  const others = rivals
    .filter(({ clue }) => (clue === null) === (game.clue === null))
    .map(({ word, clue }) => ({ word: spell(word, game.alphabet), clue }))
    .filter(({ word }) => word !== game.word && maskOf(word) === mask)
    .filter(({ word }) => avoid === null || hashText(word) !== avoid);
  return without(guessesIn(game.moves, "wrong-word"), game, [{ word: game.word, clue: game.clue }, ...others]);
}

function without(words: string[], { alphabet }: Game, entries: Entry[]): Entry[] {
  if (words.length === 0) return entries;
  const unwanted = new Set(words.map((word) => comparableForm(word, alphabet)));
  return entries.filter(({ word }) => !namesOf(word, alphabet).some((name) => unwanted.has(name)));
}

/** Gives the means to draw any word as a player who tried these keys would see it. */
function maskMaker({ alphabet }: Game, tried: string[]): (word: string) => string {
  const drawn = new Map<string, string>();
  function draw(slot: string): string {
    const key = keyOf(slot, alphabet);
    const shown = key === null || tried.includes(key) ? slot : HIDDEN;
    drawn.set(slot, shown);
    return shown;
  }
  return (word) => {
    let mask: string = directionOf(word);
    for (const slot of graphemes(word)) mask += drawn.get(slot) ?? draw(slot);
    return mask;
  };
}
