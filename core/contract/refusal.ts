export type RefusalCode =
  | "invalid_request"
  | "invalid_token"
  | "expired_token"
  | "not_owner"
  | "sharing_disabled"
  | "not_found"
  | "list_not_found"
  | "method_not_allowed"
  | "game_over"
  | "wrong_turn"
  | "no_hint"
  | "too_large"
  | "empty_guess"
  | "guess_too_long"
  | "not_a_letter"
  | "not_in_alphabet"
  | "no_words"
  | "unreadable_file"
  | "future_date"
  | "rate_limited"
  | "internal_error"
  | "not_configured"
  | "no_dictionary"
  | "storage_unavailable";

/** A foreseen "no": a stable code for programs, and a message fit to show a person. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
