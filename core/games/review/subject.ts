import type { Game } from "../../contract/replies.ts";
import { type Alphabet, alphabetOf, keysOf } from "../../languages/alphabet.ts";
import { REVIEWED_LANGUAGES, REVIEWED_LENGTHS } from "./dictionary.ts";

/** A finished game of Hangman on one word, written in keys as a dictionary's words are. */
export interface Subject {
  language: string;
  answer: string;
  /** `keys` is the guess in keys. A wrong word that cannot be written so has none, and rules nothing out. */
  moves: (Game["moves"][number] & { keys: string | undefined })[];
}

/** Why a game has no review. */
export type NoReview = "language" | "phrase" | "length" | "word";

export function subjectOf({ language: tag, alphabet: keys, answer: spelled, moves }: Game): Subject | NoReview {
  const language = REVIEWED_LANGUAGES.find((known) => known === tag.split("-")[0]);
  if (!language) return "language";
  const alphabet = { language: tag, keys };
  const answer = inKeys(spelled ?? "", alphabet);
  if (!answer) return "phrase";
  if ([...answer].some((key) => !alphabetOf(language).keys.includes(key))) return "language";
  if (answer.length < REVIEWED_LENGTHS.least || answer.length > REVIEWED_LENGTHS.most) return "length";
  return { language, answer, moves: moves.map((move) => ({ ...move, keys: inKeys(move.guess, alphabet) })) };
}

/** Undefined for a phrase, or for a word with a mark or a digit in it. */
export function inKeys(spelled: string, alphabet: Alphabet): string | undefined {
  const keys = keysOf(spelled, alphabet);
  return keys.every((key) => key?.length === 1 && alphabet.keys.includes(key)) ? keys.join("") : undefined;
}
