import type { Manner } from "../contract/fields.ts";
import { MODE_TRAITS, type Mode, type SHOWN_MOVE_KINDS } from "../contract/names.ts";
import { type Alphabet, spell } from "../languages/alphabet.ts";
import type { DealtEntry, Entry } from "../words/entries.ts";
import type { Deck } from "./deck.ts";

/** An entry in a game's log. `guess` is a key or a word, and empty for a clue or for giving up. */
export interface Move {
  kind: (typeof SHOWN_MOVE_KINDS)[number] | "give-up";
  guess: string;
}

/** All of a game, which only the server sees. The board, the misses and the status are derived, and never stored. */
export interface GameState<Own = unknown> {
  /** As the board spells it, and as its author wrote it. */
  word: string;
  spelling: string;
  clue: string | null;
  clueLanguage?: string;
  /** Further answers that are right. */
  others?: string[];
  manner?: Manner;
  mode: Mode;
  maxMisses: number | null;
  alphabet: Alphabet;
  list: { id: string; title: string } | null;
  deck: Deck | null;
  daily: string | null;
  moves: Move[];
  /** JSON that only this mode's rules read. Tokens and rooms store it, so its shape is part of their formats. */
  own: Own;
}

/** The words that a game's own is one of. */
export interface Company {
  /** What they are typed with, beyond the alphabet. */
  readonly signs: string;
  /** Those of this many slots, at least. */
  wordsOfLength(slots: number): Entry[];
}

export type Setup = Pick<GameState, "mode" | "alphabet"> &
  Partial<Pick<GameState, "clueLanguage" | "maxMisses" | "list" | "deck" | "daily" | "manner">> & {
    seed?: number;
    company?: Company;
  };

export function stateOf<Own>({ word: spelling, clue, others }: DealtEntry, setup: Setup, own: Own): GameState<Own> {
  const { mode, alphabet, clueLanguage, list = null, deck = null, daily = null } = setup;
  const { usualMisses } = MODE_TRAITS[mode];
  const maxMisses = usualMisses && (setup.maxMisses ?? usualMisses);
  const { prompt, capitals, reverse } = setup.manner ?? {};
  const manner = prompt || capitals || reverse ? { prompt, capitals, reverse } : undefined;
  const word = spell(spelling, alphabet);
  return {
    word,
    spelling,
    clue,
    clueLanguage,
    others,
    manner,
    mode,
    maxMisses,
    alphabet,
    list,
    deck,
    daily,
    moves: [],
    own,
  };
}

export function withMove<Own>(game: GameState<Own>, kind: Move["kind"], guess = ""): GameState<Own> {
  return { ...game, moves: [...game.moves, { kind, guess }] };
}

export function hasMove(moves: readonly Move[], kind: Move["kind"]): boolean {
  return moves.some((move) => move.kind === kind);
}

/** The guesses of these kinds, in the order played. */
export function guessesIn(moves: readonly Move[], ...kinds: Move["kind"][]): string[] {
  const guesses: string[] = [];
  for (const { kind, guess } of moves) if (kinds.includes(kind)) guesses.push(guess);
  return guesses;
}

export function keysTried(moves: readonly Move[]): string[] {
  return guessesIn(moves, "hit", "miss", "letter-hint");
}
