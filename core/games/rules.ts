import type { HintKind } from "../contract/names.ts";
import type { Game, Outcome } from "../contract/replies.ts";
import type { WordList } from "../lists/word-list.ts";
import type { Difficulty } from "../words/difficulty.ts";
import type { GameState, Setup } from "./state.ts";

/** What a player can do. */
export type Action = { letter: string } | { word: string } | { hint: HintKind } | { giveUp: true };

/** What came of a guess, before it is put into words. */
export type Verdict = Omit<Outcome, "message">;

export interface Played<Own = unknown> {
  /** The same object if nothing has changed. */
  game: GameState<Own>;
  verdict?: Verdict;
}

export type Standing = Pick<Game, "status" | "turn" | "misses" | "guessCount">;

/** The part of the API's game that is a mode's own to fill in. */
export type Shown = Standing &
  Pick<Game, "mask" | "slots" | "spelling"> &
  Partial<Pick<Game, "candidates" | "dodged" | "prompt" | "signs" | "marks" | "tiles">>;

/** What a deal may go by. */
export interface Drawing {
  seed: number;
  difficulty?: Difficulty;
  /** The game that this one follows. */
  last?: GameState;
}

/** One game. A token, a room and the terminal run any of them through this, and never ask which it is. */
export interface Rules<Own = unknown> {
  /** Its own state before the first move. */
  fresh(game: GameState, setup: Setup): Own;
  /** For a game that picks its own word, in place of the deck's. */
  deal?(list: WordList, setup: Setup, drawing: Drawing): GameState<Own>;
  /** Whether this action would use the list that the word came from. It must also play without. */
  wantsList?(game: GameState<Own>, action: Action): boolean;
  /** Called only while the game is on, and never for giving up. It throws a refusal, or changes a copy. */
  play(game: GameState<Own>, action: Exclude<Action, { giveUp: true }>, list?: WordList): Played<Own>;
  standingOf(game: GameState<Own>): Standing;
  show(game: GameState<Own>): Shown;
  /** What the API and the terminal say of a guess, a sentence at a time. */
  sentencesFor(verdict: Verdict, after: Game): string[];
}
