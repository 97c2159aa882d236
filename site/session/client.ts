import type { Game, GameReply, LearningView, LessonState, Outcome } from "../../core/contract/replies.ts";
import type { RefreshOptions, StartRequest } from "../../core/contract/requests.ts";
import type { Verdict } from "../../core/games/rules.ts";
import { isSharedId } from "../../core/lists/ids.ts";
import type { Entry } from "../../core/words/entries.ts";
import type { ApiError } from "../platform/api.ts";
import { tooLong } from "../platform/retry.ts";

/** Something that the player did to a game. */
export type PlayerMove =
  { type: "letter" | "word"; guess: string } | { type: "hint"; kind: "clue" | "letter" } | { type: "give-up" };

export interface LessonResult extends Entry {
  /** As its author wrote it. */
  spelling: string;
  won: boolean;
}

/** A game as a client has it. Only that client can read `cursor`, which it needs in order to go on from here. */
export interface Position {
  cursor: string;
  game: Game;
  /** From a client that keeps a lesson's results itself. */
  results?: LessonResult[];
  lesson?: LessonState;
  learning?: LearningView;
}

/** With `hasMovedOn` the move was not played: the game had gone on elsewhere, and this is where it stands. */
export type MoveReply = Position & { outcome?: Verdict; hasMovedOn?: true };

/** The server, as a game needs it. Every call may be repeated, and fails with an `ApiError`. */
export interface Client {
  /** Whether a move can be tried out, and then forgotten by going on from the older cursor. */
  canReplay: boolean;
  /** `last` is the cursor of the game that this one follows. In Learn, she may say that she knows that one's word. */
  start(options: StartRequest, last?: string, isKnown?: boolean): Promise<Position>;
  view(cursor: string): Promise<Position>;
  refresh(cursor: string, options: RefreshOptions): Promise<Position>;
  move(cursor: string, move: PlayerMove): Promise<MoveReply>;
}

/** The client for games that live in their token, which is their cursor. */
export function tokenClient(post: (path: string, body: object) => Promise<GameReply & { outcome?: Outcome }>): Client {
  async function call(path: string, body: object): Promise<MoveReply> {
    const { token: cursor, ...rest } = await post(`/games${path}`, body);
    return { cursor, ...rest };
  }
  return {
    canReplay: true,
    start: (options, previous) => call("", { ...options, previous }),
    view: (token) => call("/view", { token }),
    refresh: (token, options) => call("/refresh", { token, ...options }),
    move(token, move) {
      if (move.type === "hint") return call("/hint", { token, kind: move.kind });
      return move.type === "give-up" ? call("/give-up", { token }) : call("/guess", { token, [move.type]: move.guess });
    },
  };
}

/** How a cursor of the page's own client begins. */
export const LOCAL = "local:";

/** In a tunnel a request hangs, and does not fail. After this many milliseconds, the word is dealt here. */
const PATIENCE = 3000;

/** The server deals whenever it answers. A game that it could not deal is dealt here, and stays here to its end. */
export function withStandIn(server: Client, standIn: () => Promise<Client>, canStandIn: () => boolean): Client {
  const keeperOf = async (cursor: string): Promise<Client> => (cursor.startsWith(LOCAL) ? standIn() : server);
  return {
    canReplay: true,
    start(options, last) {
      const asked = server.start(options, last?.startsWith(LOCAL) ? undefined : last);
      if (options.daily || isSharedId(options.list ?? "") || !canStandIn()) return asked;
      return Promise.race([asked, tooLong(PATIENCE)]).catch(async (error: ApiError) => {
        if (error.code) throw error;
        // A list that is not stored here is still worth the wait.
        return (await standIn())
          .start(options, last)
          .catch((own: ApiError) => (own.code ? Promise.reject(own) : asked));
      });
    },
    view: async (cursor) => (await keeperOf(cursor)).view(cursor),
    refresh: async (cursor, options) => (await keeperOf(cursor)).refresh(cursor, options),
    move: async (cursor, move) => (await keeperOf(cursor)).move(cursor, move),
  };
}
