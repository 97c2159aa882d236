// The API's closed sets of names.

interface ModeTraits {
  title: string;
  /** Whether misses can lose it, and so whether it takes `maxMisses`. */
  hasMisses: boolean;
  /** Only a game that ends on the word it was dealt can be a daily word, part of a lesson, or show its clue first. */
  keepsItsWord: boolean;
}

/** The games, and which of the options suit each. */
export const MODE_TRAITS = {
  hangman: { title: "Hangman", hasMisses: true, keepsItsWord: true },
  "guess-the-word": { title: "Guess the Word", hasMisses: false, keepsItsWord: true },
  evil: { title: "Evil mode", hasMisses: true, keepsItsWord: false },
} satisfies Record<string, ModeTraits>;

export type Mode = keyof typeof MODE_TRAITS;
export const MODES = Object.keys(MODE_TRAITS) as Mode[];
export const DEFAULT_MODE: Mode = "hangman";

export const HINT_KINDS = ["clue", "letter"] as const;
export type HintKind = (typeof HINT_KINDS)[number];

export const OUTCOME_KINDS = ["hit", "miss", "repeat", "right-word", "wrong-word", "pass"] as const;

/** The moves that a player is shown. A repeat changes nothing, and passes are only counted. */
export const SHOWN_MOVE_KINDS = ["hit", "miss", "right-word", "wrong-word", "letter-hint", "clue"] as const;

export const ROOM_STATUSES = ["open", "locked", "closed"] as const;
export const CLUE_RULES = ["shown", "asked", "never"] as const;
export const LETTER_FORMS = ["capital", "small"] as const;
export const KEY_ORDERS = ["usual", "alphabetical"] as const;
