import { Refusal } from "../../core/base/refusal.ts";
import { DEFAULT_MODE } from "../../core/contract/names.ts";
import type { WordFile } from "../../core/contract/replies.ts";
import type { StartRequest } from "../../core/contract/requests.ts";
import { deal } from "../../core/games/deal.ts";
import { play, RULES, viewOf } from "../../core/games/play.ts";
import type { GameState } from "../../core/games/state.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { turned } from "../../core/lists/reverse.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { cleanEntries, numbered } from "../../core/words/entries.ts";
import { ApiError } from "../platform/api.ts";
import { type Client, LOCAL, type Position } from "./client.ts";
import { actionOf } from "./room-client.ts";

/** A list, and something that changes whenever it does. */
export interface LocalList {
  list: WordList;
  revision: string;
}

export function listOfWords({ title, language, clueLanguage, words }: WordFile): WordList {
  return WordList.of({ ...cleanEntries(numbered(words), language), clueLanguage }, { title, origin: "visitor" });
}

/** A client that runs the games itself. Its cursor is the whole game, which is no secret from a player who looks. */
export function localClient(listFor: (options: StartRequest) => Promise<LocalList>): Client {
  const opened = (cursor: string): GameState => JSON.parse(cursor.slice(LOCAL.length));
  const positionOf = (game: GameState): Position => ({ cursor: LOCAL + JSON.stringify(game), game: viewOf(game) });
  const view = async (cursor: string): Promise<Position> => positionOf(opened(cursor));

  return {
    canReplay: true,
    view,
    refresh: view,
    start: (options, last) =>
      asReply(async () => {
        const { list, revision } = await listFor(options);
        const { game, lesson } = deal(
          turned(list, options.reverse),
          options.words ? null : (options.list ?? DEFAULT_LIST),
          { mode: DEFAULT_MODE, ...options },
          { seed: randomSeed(), revision, last: last?.startsWith(LOCAL) ? opened(last) : undefined },
        );
        return { ...positionOf(game), lesson };
      }),
    move: (cursor, move) =>
      asReply(async () => {
        const [game, action] = [opened(cursor), actionOf(move)];
        const wanted = RULES[game.mode].wantsList?.(game, action) && game.list;
        const list = wanted ? turned((await listFor({ list: wanted.id })).list, game.manner?.reverse) : undefined;
        const played = play(game, action, list);
        return { ...positionOf(played.game), outcome: played.verdict };
      }),
  };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A refusal by the rules reaches the page just as the server's would. */
export async function asReply<Reply>(work: () => Promise<Reply>): Promise<Reply> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new ApiError(error.params, error.code, 400) : error;
  }
}
