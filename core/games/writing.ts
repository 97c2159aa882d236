import { Refusal } from "../base/refusal.ts";
import type { Game } from "../contract/replies.ts";
import { EmptyGuessError, readWriting } from "./guess.ts";
import { showClue } from "./letters.ts";
import type { Action, Played, Standing, Verdict } from "./rules.ts";
import { type GameState, guessesIn, hasMove, withMove } from "./state.ts";

// What the games that are played by writing the whole word have in common.

/** Plays a try by `judge`, or a hint. */
export function playWriting<Own>(
  game: GameState<Own>,
  action: Exclude<Action, { giveUp: true }>,
  judge: (typed: string) => Pick<Verdict, "kind" | "guess" | "marks">,
): Played<Own> {
  if ("letter" in action) throw new Refusal({ reason: "words_only" });
  if ("hint" in action) {
    if (action.hint === "letter") throw new Refusal({ reason: "no_letter_hints" });
    return showClue(game);
  }
  const typed = readWriting(action.word);
  if (!/[\p{L}\p{N}]/u.test(typed)) throw new EmptyGuessError({ reason: "empty_word" });
  const verdict = { ...judge(typed), occurrences: 0 };
  const { kind, guess } = verdict;
  return { game: kind === "right-word" || kind === "wrong-word" ? withMove(game, kind, guess) : game, verdict };
}

export function standingInWriting({ moves, maxMisses }: GameState): Standing {
  const misses = guessesIn(moves, "wrong-word").length;
  if (hasMove(moves, "right-word")) return { status: "won", turn: null, misses, guessCount: misses + 1 };
  const isOver = misses === maxMisses || hasMove(moves, "give-up");
  return { status: isOver ? "lost" : "playing", turn: isOver ? null : "word", misses, guessCount: misses };
}

export function sentencesInWriting({ kind, guess }: Verdict, { status, spelling }: Game): string[] {
  if (kind === "right-word") return [`Right! It is ${spelling.join("")}.`];
  if (kind === "repeat") return [`You already tried ${guess}.`];
  if (kind === "other-word") return [`${guess} is in the list too, but is not this word.`];
  return ["Not quite.", status === "lost" ? `It is spelt ${spelling.join("")}.` : "Try again."];
}
