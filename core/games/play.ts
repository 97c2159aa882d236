import { Refusal } from "../base/refusal.ts";
import type { GameView, GuessReply } from "../contract/replies.ts";

import type { Entry } from "../words/entries.ts";
import { type Guess, readLetter, readWord } from "./guess.ts";
import { keysTried, type OutcomeKind } from "./moves.ts";
import { type ComingMove, RULES, type Standing } from "./rules.ts";
import { boardOf, occurrencesOf } from "./slots.ts";
import { type Game, withMove } from "./state.ts";

export interface Outcome {
  kind: OutcomeKind;
  guess: string;
  occurrences: number;
}

/** What came of a guess, and the game after it. */
export interface Played extends Outcome {
  game: Game;
}

export function requirePlaying(game: Game): Standing {
  const standing = RULES[game.mode].standingOf(game, boardOf(game));
  if (standing.status !== "playing") throw new Refusal({ reason: "game_over" });
  return standing;
}

/** Plays a guess, or throws and changes nothing. `rivals` are the words that an evil game may swap to. */
export function play(game: Game, guess: Guess, rivals: readonly Entry[] = []): Played {
  const { turn } = requirePlaying(game);
  if ("letter" in guess) {
    if (turn === "word") throw new Refusal({ reason: "word_due" });
    const key = readLetter(game, guess.letter);
    return playLetter(dodged(game, { key }, rivals), key);
  }
  if (turn === "letter") throw new Refusal({ reason: "letter_due" });
  const word = readWord(game, guess.word);
  return RULES[game.mode].playWord(dodged(game, { word }, rivals), word);
}

/** The outcome as the API gives it. `after` is the view of the game that it left. */
export function outcomeOf(played: Played, after: GameView): GuessReply["outcome"] {
  const { kind, guess, occurrences } = played;
  return { kind, guess, occurrences, message: RULES[after.mode].sentencesFor(played, after).join(" ") };
}

export function giveUp(game: Game): Game {
  requirePlaying(game);
  return withMove(game, "give-up");
}

export function dodged(game: Game, coming: ComingMove, rivals: readonly Entry[]): Game {
  return RULES[game.mode].dodge?.(game, coming, rivals) ?? game;
}

function playLetter(game: Game, key: string): Played {
  const occurrences = occurrencesOf(key, boardOf(game));
  if (keysTried(game.moves).includes(key)) return { game, kind: "repeat", guess: key, occurrences };
  const kind = occurrences > 0 ? "hit" : "miss";
  return { game: withMove(game, kind, key), kind, guess: key, occurrences };
}
