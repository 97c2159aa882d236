import type { Problem } from "../platform/api.ts";
import type { DealReply, LessonResult, MoveReply } from "./client.ts";
import type { SavedGame, WaitingMove } from "./saved-games.ts";

/** All that can happen to a game. An answer names the `token` that was sent, so that a late one can be told. */
export type GameEvent =
  // From the player
  | { type: "opened" }
  | { type: "moved"; gameId: string; move: WaitingMove; at: number }
  | { type: "asked-for"; gameId: string; deal: NonNullable<SavedGame["askedFor"]> }
  // From the server
  | { type: "dealt"; replacedId: string | undefined; saved: SavedGame }
  | { type: "checked"; token: string; reply?: DealReply }
  | { type: "answered"; token: string; gameId: string; move: WaitingMove; reply: MoveReply; at: number }
  | { type: "refused"; token: string; move: WaitingMove; problem: Problem }
  | { type: "skipped"; token: string; move: WaitingMove }
  | { type: "ran-out"; token: string; results: LessonResult[]; problem: Problem }
  | { type: "token-died"; token: string }
  | { type: "failed"; problem: Problem }
  | { type: "unanswered"; stepId: string; problem: Problem };
