// The API's closed sets of names.

interface ModeTraits {
  title: string;
  /** The miss that loses it by default. One that misses cannot lose takes no `maxMisses`. */
  usualMisses: number | null;
  /** It is played by writing the whole word, and what she wrote is of use to her teacher. */
  isWritten?: true;
  /** It takes `prompt` and `capitals`. */
  isPrompted?: true;
  /** Only a game that ends on the word it was dealt can be a daily word, part of a lesson, or show its clue first. */
  keepsItsWord: boolean;
}

/** The games, and which of the options suit each. */
export const MODE_TRAITS: Record<Mode, ModeTraits> = {
  hangman: { title: "Hangman", usualMisses: 7, keepsItsWord: true },
  "guess-the-word": { title: "Guess the Word", usualMisses: null, keepsItsWord: true },
  evil: { title: "Evil mode", usualMisses: 7, keepsItsWord: false },
  spell: { title: "Spell it", usualMisses: 2, keepsItsWord: true, isWritten: true, isPrompted: true },
  scramble: { title: "Unscramble", usualMisses: 2, keepsItsWord: true, isWritten: true },
};

export type Mode = "hangman" | "guess-the-word" | "evil" | "spell" | "scramble";
export const MODES = Object.keys(MODE_TRAITS) as Mode[];
export const DEFAULT_MODE: Mode = "hangman";

export const HINT_KINDS = ["clue", "letter"] as const;
export type HintKind = (typeof HINT_KINDS)[number];

export const OUTCOME_KINDS = ["hit", "miss", "repeat", "right-word", "wrong-word", "other-word", "pass"] as const;

export const PROMPT_KINDS = ["clue", "hear", "look"] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

export const STEP_KINDS = ["card", "hangman", "scramble", "spell", "rest"] as const;
/** How far a word has come in Learn: met, spelt on one day, or learnt. */
export const GROWTHS = ["met", "spelt", "learnt"] as const;

/** The moves that a player is shown. A repeat changes nothing, and passes are only counted. */
export const SHOWN_MOVE_KINDS = ["hit", "miss", "right-word", "wrong-word", "letter-hint", "clue"] as const;

export const ROOM_STATUSES = ["open", "locked", "closed"] as const;
export const TASK_STATUSES = ["open", "closed"] as const;
export const ACTIVITY_NAMES = ["learn", "hangman", "spell", "scramble", "test"] as const;
export type ActivityName = (typeof ACTIVITY_NAMES)[number];
export const CLUE_RULES = ["shown", "asked", "never"] as const;
export const LETTER_FORMS = ["capital", "small"] as const;
export const KEY_ORDERS = ["usual", "alphabetical"] as const;
