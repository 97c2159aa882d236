import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { graphemes, tidy } from "../base/text.ts";
import { type Alphabet, keyOf, keysOf, spell } from "../languages/alphabet.ts";
import { languageOf } from "../languages/languages.ts";
import { hasLetter, inHiragana } from "../languages/letters.ts";
import { isTooLongForWord } from "../words/entries.ts";
import type { GameState } from "./state.ts";

/** The key that a player's text stands for. A game may have its own words for `notOneLetter`. */
export function readLetter({ mode, alphabet }: GameState, typed: string, notOneLetter?: string): string {
  const trimmed = typed.trim();
  if (alphabet.keys.includes(trimmed)) return trimmed;

  const text = isTooLongForWord(trimmed) ? undefined : tidy(trimmed);
  if (text === "") throw new EmptyGuessError({ reason: "empty_letter", mode }, notOneLetter);
  if (text === undefined || graphemes(text).length > 1)
    throw new GuessTooLongError({ reason: "several_letters", mode }, notOneLetter);
  if (!hasLetter(text)) throw new NotALetterError({ reason: "not_a_letter", guess: text });

  const [key, secondKey] = keysOf(spell(text, alphabet), alphabet);
  if (!key || secondKey || !alphabet.keys.includes(key))
    throw new NotInAlphabetError({ reason: "not_in_alphabet", guess: text });
  return key;
}

/** A word guess as it is shown and kept. */
export function readWord({ alphabet }: GameState, typed: string): string {
  const word = spell(readWriting(typed), alphabet);
  if (isTooLongForWord(word)) throw tooLong();
  // Only a blank passes. A stray mark was a slip of the finger.
  if (typed.trim() && !comparableForm(word, alphabet)) throw new EmptyGuessError({ reason: "empty_word" });
  return word;
}

/** The same in her own capitals and accents. */
export function readWriting(typed: string): string {
  // Quotes and backslashes do not count in a guess, and JSON would double them in the token.
  const word = isTooLongForWord(typed.trim()) ? typed : tidy(typed.trim().replace(/["\\]/g, ""));
  if (isTooLongForWord(word)) throw tooLong();
  return word;
}

function tooLong(): Refusal {
  return new GuessTooLongError({ reason: "word_too_long", most: LIMITS.wordGraphemes });
}

/** What two spelled words must share to be the same guess: their keys, or whole syllables, and their digits. */
export function comparableForm(spelled: string, alphabet: Alphabet): string {
  if (!languageOf(alphabet.language)?.hasSyllables) return keyForm(spelled, alphabet);
  return inHiragana(spelled).replace(/[^\p{L}\p{M}\p{Nd}]|\p{Lm}/gu, "");
}

/** The comparable forms that name a word. Its bare keys always do, since the keys on a screen can type no more. */
export function namesOf(spelled: string, alphabet: Alphabet): string[] {
  const bare = keyForm(spelled, alphabet);
  return languageOf(alphabet.language)?.hasSyllables ? [bare, comparableForm(spelled, alphabet)] : [bare];
}

function keyForm(spelled: string, alphabet: Alphabet): string {
  const parts = graphemes(spelled).map((slot) => keyOf(slot, alphabet) ?? (/\p{Nd}/u.test(slot) ? slot : ""));
  return parts.join("").replaceAll("ß", "SS");
}

export function isSameWordAs(word: string, { alphabet }: GameState): (other: string) => boolean {
  const form = comparableForm(word, alphabet);
  return (other) => comparableForm(other, alphabet) === form;
}

export function namesTheWord(guess: string, { word, others = [], alphabet }: GameState): boolean {
  const answers = [word, ...others.map((other) => spell(other, alphabet))];
  return answers.some((answer) => namesOf(answer, alphabet).includes(comparableForm(guess, alphabet)));
}

// Each kind of bad guess is its own exception, so that a caller can catch one kind alone.

export class EmptyGuessError extends Refusal<"empty_letter" | "empty_word"> {}

export class GuessTooLongError extends Refusal<"several_letters" | "word_too_long"> {}

export class NotALetterError extends Refusal<"not_a_letter"> {}

export class NotInAlphabetError extends Refusal<"not_in_alphabet"> {}
