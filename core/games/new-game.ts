import { spell } from "../languages/alphabet.ts";
import type { Entry } from "../words/entries.ts";
import { RULES } from "./rules.ts";
import type { Game } from "./state.ts";

export type Setup = Pick<Game, "mode" | "alphabet"> &
  Partial<Pick<Game, "maxMisses" | "list" | "deck" | "daily" | "dodging">>;

export function newGame(entry: Entry, setup: Setup): Game {
  return {
    word: spell(entry.word, setup.alphabet),
    spelling: entry.word,
    clue: entry.clue,
    mode: setup.mode,
    maxMisses: setup.maxMisses ?? RULES[setup.mode].defaultMaxMisses,
    alphabet: setup.alphabet,
    list: setup.list ?? null,
    deck: setup.deck ?? null,
    daily: setup.daily ?? null,
    dodging: setup.dodging ?? null,
    candidates: null,
    slips: [],
    moves: [],
    unloggedRounds: 0,
  };
}
