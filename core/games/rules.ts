import type { GameView } from "../contract/replies.ts";
import type { Entry } from "../words/entries.ts";
import { evil } from "./evil/rules.ts";
import { guessTheWord } from "./guess-the-word/rules.ts";
import { hangman } from "./hangman/rules.ts";
import type { Outcome, Played } from "./play.ts";
import type { Board } from "./slots.ts";
import type { Game, Mode } from "./state.ts";

export type Standing = Pick<GameView, "status" | "turn" | "misses" | "guessCount">;

/** What the player is about to do, once it is known to be legal. */
export type ComingMove = { key: string } | { word: string } | "letter-hint";

/** All that differs between the modes. */
export interface Rules {
  defaultMaxMisses: number | null;
  /** Stands for a hidden letter in the mask. */
  blank: string;
  standingOf(game: Game, board: Board): Standing;
  playWord(game: Game, word: string): Played;
  /** A chance to swap the word before a move is played. */
  dodge?(game: Game, coming: ComingMove, rivals: readonly Entry[]): Game;
  /** What the API and the terminal say of an outcome, a sentence at a time. */
  sentencesFor(outcome: Outcome, after: GameView): string[];
}

export const RULES: Record<Mode, Rules> = { hangman, "guess-the-word": guessTheWord, evil };
