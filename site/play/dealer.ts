import type { GameReply, GameView } from "../../core/contract/replies.ts";
import { ApiError, api } from "../api.ts";
import { randomId } from "../lesson/own-words.ts";
import type { Plan } from "./plan.ts";
import { findGame, type SavedGame } from "./saved-games.ts";

/** Own words go to the server this many at a time, which fits a request whatever their clues. */
const HAND = 200;

/** A game in play, and what is kept about it. */
export interface Seat {
  game: GameView;
  saved: SavedGame;
}

export function isDeadToken(error: unknown): boolean {
  return error instanceof ApiError && (error.code === "invalid_token" || error.code === "expired_token");
}

/** "Word 4 of 20", for a lesson. */
export function progressOf(plan: Plan, { game, saved }: Seat): { position: number; size: number } | undefined {
  if (plan.kind !== "lesson" || !game.deck) return undefined;
  return { position: saved.dealt + game.deck.position, size: plan.own?.words.length ?? game.deck.size };
}

/** The game saved for this address, if there is one that still opens. */
export async function resume(plan: Plan): Promise<Seat | undefined> {
  const saved = findGame(plan.key);
  try {
    // The token is left as it is, or two tabs would keep waking each other with new ones.
    if (saved) return { saved, game: (await api<GameReply>("POST", "/games/view", { token: saved.token })).game };
  } catch (error) {
    if (!isDeadToken(error)) throw error;
  }
  return undefined;
}

/** A new game, which follows `last` through the deck. */
export async function deal(plan: Plan, last?: Seat): Promise<Seat> {
  const { key, kind, own } = plan;
  const progress = last && progressOf(plan, last);
  const played = progress && progress.position < progress.size ? progress.position : 0;
  const dealt = own ? played - (played % HAND) : 0;
  const options = own ? { ...plan.options, words: own.words.slice(dealt, dealt + HAND) } : plan.options;

  const { token, game } = await (plan.token
    ? api<GameReply>("POST", "/games/view", { token: plan.token })
    : api<GameReply>("POST", "/games", { ...options, previous: last?.saved.token }));

  // The deck starts anew when the list has been edited, and the lesson with it.
  const results = last?.saved.results.slice(0, dealt + (game.deck?.position ?? 1) - 1) ?? [];
  const id = kind === "daily" || kind === "challenge" ? key : randomId();
  return { game, saved: { key, id, token, dealt, results } };
}
