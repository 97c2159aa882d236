import { type Alphabet, keysOf, spell } from "../languages/alphabet.ts";
import type { Difficulty } from "../words/difficulty.ts";
import type { Entry } from "../words/entries.ts";
import type { Deck } from "./deck.ts";

export const MODES = ["hangman", "guess-the-word", "evil"] as const;
export type Mode = (typeof MODES)[number];
export type Status = "playing" | "won" | "lost";
export type Turn = "any" | "letter" | "word";

const DEFAULT_MAX_MISSES = { hangman: 7, evil: 10, "guess-the-word": null } as const;

/** What an evil game needs to find its other words again. */
export interface Dodging {
  seed: number;
  listFingerprint: number;
  difficulty: Difficulty | null;
  /** The hash of the last game's word, which this one must not end on. */
  avoid: number | null;
}

/** Everything about a game that cannot be derived. Status, misses and the board are never stored. */
export interface Game {
  mode: Mode;
  maxMisses: number | null;
  alphabet: Alphabet;
  word: string;
  clue: string | null;

  list: { id: string; title: string } | null;
  deck: Deck | null;
  daily: string | null;
  dodging: Dodging | null;

  /** The keys tried, in order. */
  letters: string[];
  wrongWords: string[];
  /** Finished rounds of Guess the Word, which passes and repeats make too many to list. */
  rounds: number;
  letterHints: number;
  clueShown: boolean;
  ending: "named" | "gave-up" | null;
}

export type Setup = Pick<Game, "mode" | "alphabet"> &
  Partial<Pick<Game, "maxMisses" | "list" | "deck" | "daily" | "dodging">>;

export function newGame(entry: Entry, setup: Setup): Game {
  return {
    mode: setup.mode,
    maxMisses: setup.maxMisses ?? DEFAULT_MAX_MISSES[setup.mode],
    alphabet: setup.alphabet,
    word: spell(entry.word, setup.alphabet.language),
    clue: entry.clue,
    list: setup.list ?? null,
    deck: setup.deck ?? null,
    daily: setup.daily ?? null,
    dodging: setup.dodging ?? null,
    letters: [],
    wrongWords: [],
    rounds: 0,
    letterHints: 0,
    clueShown: false,
    ending: null,
  };
}

export interface Standing {
  status: Status;
  turn: Turn | null;
  /** For each slot, the key that uncovers it; null for a space, a digit or a mark. */
  slotKeys: (string | null)[];
  /** The distinct keys still to be found, in the word's order. */
  hiddenKeys: string[];
  wrongLetters: string[];
  misses: number;
  guessCount: number;
}

/** How a game stands, worked out from its guesses. */
export function standingOf(game: Game): Standing {
  const slotKeys = keysOf(game.word, game.alphabet.language);
  const hiddenKeys = slotKeys.filter(
    (key, at): key is string => key !== null && slotKeys.indexOf(key) === at && !game.letters.includes(key),
  );
  const wrongLetters = game.letters.filter((key) => !slotKeys.includes(key));

  const ended = game.ending && (game.ending === "named" ? "won" : "lost");

  if (game.mode === "guess-the-word") {
    const isLetterDue = game.letters.length <= game.rounds && game.letters.length < game.alphabet.keys.length;
    const turn = ended ? null : isLetterDue ? "letter" : "word";
    return {
      slotKeys,
      hiddenKeys,
      wrongLetters,
      status: ended ?? "playing",
      turn,
      misses: wrongLetters.length,
      guessCount: game.rounds,
    };
  }

  const misses = wrongLetters.length + game.wrongWords.length + game.letterHints;
  const status = ended ?? (hiddenKeys.length === 0 ? "won" : misses === game.maxMisses ? "lost" : "playing");
  const guessCount = game.letters.length + game.wrongWords.length + (game.ending === "named" ? 1 : 0);
  return { slotKeys, hiddenKeys, wrongLetters, status, turn: status === "playing" ? "any" : null, misses, guessCount };
}
