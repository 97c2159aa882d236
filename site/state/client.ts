import type { GameReply, GuessReply } from "../../core/contract/replies.ts";
import type { RefreshOptions, StartRequest } from "../../core/contract/requests.ts";

/** Something that the player did to a game. */
export type PlayerMove =
  { type: "letter" | "word"; guess: string } | { type: "hint"; kind: "clue" | "letter" } | { type: "give-up" };

export type MoveReply = GameReply & Partial<GuessReply>;

/** The server, as a game needs it. Every call may be repeated, and fails with an `ApiError`. */
export interface Client {
  start(options: StartRequest): Promise<GameReply>;
  view(token: string): Promise<GameReply>;
  refresh(token: string, options: RefreshOptions): Promise<GameReply>;
  move(token: string, move: PlayerMove): Promise<MoveReply>;
}

/** The client for games that live in their token. */
export function tokenClient(post: (path: string, body: object) => Promise<MoveReply>): Client {
  return {
    start: (options) => post("/games", options),
    view: (token) => post("/games/view", { token }),
    refresh: (token, options) => post("/games/refresh", { token, ...options }),
    move(token, move) {
      if (move.type === "hint") return post("/games/hint", { token, kind: move.kind });
      if (move.type === "give-up") return post("/games/give-up", { token });
      return post("/games/guess", { token, [move.type]: move.guess });
    },
  };
}
