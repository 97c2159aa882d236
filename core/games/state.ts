import type { Alphabet } from "../languages/alphabet.ts";
import type { Difficulty } from "../words/difficulty.ts";
import type { Deck } from "./deck.ts";
import type { Move } from "./moves.ts";

export const MODES = ["hangman", "guess-the-word", "evil"] as const;
export type Mode = (typeof MODES)[number];

/** What an evil game needs to find its other words again. */
export interface Dodging {
  seed: number;
  listFingerprint: number;
  difficulty: Difficulty | null;
  /** The hash of the last game's word, which this one must not end on. */
  avoid: number | null;
}

/** A word that an evil game let go, because the guess at this place in its log would have been right. */
export interface Slip {
  /** As its author wrote it. */
  word: string;
  move: number;
}

/** A word, its rules and a log of moves. The board, the misses and the status are derived, and never stored. */
export interface Game {
  /** As the board spells it, and as its author wrote it. */
  word: string;
  spelling: string;
  clue: string | null;

  mode: Mode;
  maxMisses: number | null;
  alphabet: Alphabet;

  list: { id: string; title: string } | null;
  deck: Deck | null;
  daily: string | null;
  dodging: Dodging | null;
  /** In evil mode, how many words still fit. It is kept since counting needs the list, and is null until counted. */
  candidates: number | null;
  slips: Slip[];

  moves: Move[];
  /** Guess the Word has no last round and a token has a limit, so passes and old wrong words are only counted. */
  unloggedRounds: number;
}

export function withMove(game: Game, kind: Move["kind"], guess = ""): Game {
  return { ...game, moves: [...game.moves, { kind, guess }] };
}
