import type { GameReply, GuessReply } from "../../core/contract/replies.ts";
import type { RefreshOptions, StartRequest } from "../../core/contract/requests.ts";
import type { Entry } from "../../core/words/entries.ts";

/** Something that the player did to a game. */
export type PlayerMove =
  { type: "letter" | "word"; guess: string } | { type: "hint"; kind: "clue" | "letter" } | { type: "give-up" };

export interface LessonResult extends Entry {
  /** As its author wrote it. */
  spelling: string;
  won: boolean;
}

/** Only a room keeps `results` itself. */
export type DealReply = GameReply & { results?: LessonResult[] };

export type MoveReply = GameReply & Partial<GuessReply>;

/** The server, as a game needs it. Every call may be repeated, and fails with an `ApiError`. */
export interface Client {
  /** Whether a move can be tried out, and then forgotten by going on from the older token. */
  canReplay: boolean;
  start(options: StartRequest): Promise<DealReply>;
  view(token: string): Promise<DealReply>;
  refresh(token: string, options: RefreshOptions): Promise<DealReply>;
  move(token: string, move: PlayerMove): Promise<MoveReply>;
}

/** The client for games that live in their token. */
export function tokenClient(post: (path: string, body: object) => Promise<MoveReply>): Client {
  return {
    canReplay: true,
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
