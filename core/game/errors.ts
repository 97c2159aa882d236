import { Refusal } from "../contract/refusal.ts";

export class EmptyGuessError extends Refusal {
  constructor(message: string) {
    super("empty_guess", message);
  }
}

export class GuessTooLongError extends Refusal {
  constructor(message: string) {
    super("guess_too_long", message);
  }
}

export class NotALetterError extends Refusal {
  constructor(guess: string) {
    super("not_a_letter", `"${guess}" is not a letter.`);
  }
}

export class NotInAlphabetError extends Refusal {
  constructor(guess: string) {
    super("not_in_alphabet", `"${guess}" is not one of this game's letters.`);
  }
}

export class GameOverError extends Refusal {
  constructor() {
    super("game_over", "This game is over. Start a new one.");
  }
}

export class WrongTurnError extends Refusal {
  constructor(due: "letter" | "word") {
    super("wrong_turn", due === "letter" ? "Pick a letter first." : "Name the word, or pass.");
  }
}

export class NoHintError extends Refusal {
  constructor(message: string) {
    super("no_hint", message);
  }
}
