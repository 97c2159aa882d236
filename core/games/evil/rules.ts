import { hashText, mix } from "../../base/chance.ts";
import { byteLength, graphemes } from "../../base/text.ts";
import { keysInSlot, spell } from "../../languages/alphabet.ts";
import { directionOf } from "../../languages/direction.ts";
import type { Entry } from "../../words/entries.ts";
import { comparableForm, namesOf } from "../guess.ts";
import { hangman } from "../hangman/rules.ts";
import { guessesIn, keysTried } from "../moves.ts";
import type { ComingMove, Rules } from "../rules.ts";
import { boardOf, hintOn, occurrencesOf } from "../slots.ts";
import type { Dodging, Game, Slip } from "../state.ts";

/** Stands for a hidden slot. No word holds a line end. */
const HIDDEN = "\n";
const MOST_SLIPS = 7;
/** They travel in the token, and this is the room that the largest legal game leaves for them. */
export const SLIP_BYTES = 600;

/** A word that the game may swap to. */
type Rival = Pick<Game, "word" | "spelling" | "clue">;

/** Hangman, but before each move the word is swapped for another that fits every reply so far. */
export const evil: Rules = { ...hangman, dodge };

/** A game whose words are not counted yet: a new one, or one from a release that did not count them. */
export function counted(game: Game, rivals: readonly Entry[]): Game {
  return { ...game, candidates: game.dodging ? stillFitting(game, game.dodging, rivals).length : 1 };
}

function dodge(game: Game, coming: ComingMove, rivals: readonly Entry[]): Game {
  if (!game.dodging) return game;
  const fitting = stillFitting(game, game.dodging, rivals);
  if (coming === "letter-hint") {
    // A hint is refused for the last letter, and that must be true of any word that the game may still swap to.
    return { ...game, ...fitting.find((entry) => hintOn(boardOf({ ...game, ...entry }))) };
  }

  // All chance comes from the game's seed, or one order of guesses would always end the same way.
  const roll = mix(game.dodging.seed, game.moves.length);
  const kept = "key" in coming ? chooseFamily(game, coming.key, fitting, roll) : without([coming.word], game, fitting);
  const choice = kept[mix(roll, 1) % kept.length];
  if (!choice) return { ...game, candidates: 1 };

  const isMiss = !("key" in coming && occurrencesOf(coming.key, boardOf({ ...game, ...choice })) > 0);
  const isKept = new Set(kept);
  const letGo = isMiss ? fitting.filter((entry) => !isKept.has(entry)) : [];
  return { ...game, ...choice, candidates: kept.length, slips: withSlip(game, letGo, roll) };
}

/**
 * A family is the words that this key would not tell apart. One is drawn by the cube of its size: always taking the
 * largest led a player with a fixed order of letters to the same few words.
 */
function chooseFamily(game: Game, key: string, fitting: Rival[], roll: number): Rival[] {
  const maskAfter = maskMaker(game, [...keysTried(game.moves), key]);
  const byMask = new Map<string, Rival[]>();
  for (const entry of fitting) {
    const mask = maskAfter(entry.word);
    const family = byMask.get(mask);
    if (family) family.push(entry);
    else byMask.set(mask, [entry]);
  }

  const families = [...byMask.values()];
  const weightOf = ({ length }: Rival[]): number => length ** 3;
  let ticket = (roll / 2 ** 32) * families.reduce((sum, family) => sum + weightOf(family), 0);
  for (const family of families) {
    ticket -= weightOf(family);
    if (ticket < 0) return family;
  }
  return fitting.slice(0, 1);
}

/** Remembers one of the words that a miss has cost, to be shown at the end: the one that it held, if that is among them. */
function withSlip({ word: held, slips, moves }: Game, letGo: Rival[], roll: number): Slip[] {
  const slip = letGo.find(({ word }) => word === held) ?? letGo[mix(roll, 2) % letGo.length];
  if (!slip || slips.length === MOST_SLIPS) return slips;
  const more = [...slips, { word: slip.spelling, move: moves.length }];
  return byteLength(JSON.stringify(more)) <= SLIP_BYTES ? more : slips;
}

/** The words, spelled, that would have drawn every reply given so far. The present one is among them. */
function stillFitting(game: Game, { avoid }: Dodging, rivals: readonly Entry[]): Rival[] {
  const maskOf = maskMaker(game, keysTried(game.moves));
  const mask = maskOf(game.word);
  const others = rivals
    .filter(({ clue }) => (clue === null) === (game.clue === null))
    .map(({ word, clue }) => ({ word: spell(word, game.alphabet), spelling: word, clue }))
    .filter(({ word }) => word !== game.word && maskOf(word) === mask)
    .filter(({ word }) => avoid === null || hashText(word) !== avoid);
  const { word, spelling, clue } = game;
  return without(guessesIn(game.moves, "wrong-word"), game, [{ word, spelling, clue }, ...others]);
}

function without(words: string[], { alphabet }: Game, entries: Rival[]): Rival[] {
  if (words.length === 0) return entries;
  const unwanted = new Set(words.map((word) => comparableForm(word, alphabet)));
  return entries.filter(({ word }) => !namesOf(word, alphabet).some((name) => unwanted.has(name)));
}

/** Gives the means to draw any word as a player who tried these keys would see it. */
function maskMaker({ alphabet }: Game, tried: string[]): (word: string) => string {
  const drawn = new Map<string, string>();
  function draw(slot: string): string {
    const keys = keysInSlot(slot, alphabet);
    const shown = keys.length === 0 || keys.some((key) => tried.includes(key)) ? slot : HIDDEN;
    drawn.set(slot, shown);
    return shown;
  }
  return (word) => {
    let mask: string = directionOf(word);
    for (const slot of graphemes(word)) mask += drawn.get(slot) ?? draw(slot);
    return mask;
  };
}
