import { Refusal } from "../base/refusal.ts";

// Each kind of bad guess is its own exception, so that a caller can catch one kind alone.

export class EmptyGuessError extends Refusal<"empty_letter" | "empty_word"> {}

export class GuessTooLongError extends Refusal<"several_letters" | "word_too_long"> {}

export class NotALetterError extends Refusal<"not_a_letter"> {}

export class NotInAlphabetError extends Refusal<"not_in_alphabet"> {}
