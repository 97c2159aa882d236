import type { WordSource } from "../../core/contract/fields.ts";
import { Refusal } from "../../core/contract/refusal.ts";
import type { GameReply } from "../../core/contract/replies.ts";
import type { RefreshOptions, StartOptions } from "../../core/contract/requests.ts";
import { deal, rivalsIn } from "../../core/game/deal.ts";
import type { Game } from "../../core/game/game.ts";
import { correctionsOf, refresh } from "../../core/game/lesson.ts";
import { viewOf } from "../../core/game/view.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { inlineList } from "../../core/lists/inline.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import type { Entry } from "../../core/words/entries.ts";
import { randomSeed } from "../random.ts";
import { loadList } from "../store/store.ts";
import { openGame } from "../token/game-token.ts";
import { secretNumbers } from "../token/keys.ts";
import type { Secrets } from "../token/secrets.ts";

// The rules of dealing are in core. This gives them their lists, the time and their randomness.

interface Dealt extends Pick<GameReply, "corrections"> {
  game: Game;
}

export async function listFor(
  { words, language, list = DEFAULT_LIST }: WordSource,
  kv: KVNamespace,
): Promise<WordList> {
  return words ? inlineList(words, language) : (await loadList(kv, list)).list;
}

export async function startGame(options: StartOptions, kv: KVNamespace, secrets: Secrets): Promise<Dealt> {
  const { words, previous, finished, list: id = DEFAULT_LIST } = options;
  const last = previous === undefined ? undefined : (await openGame(previous, secrets)).game;
  const list = await listFor(options, kv);
  const game = await deal(list, words ? null : id, options, {
    now: Date.now(),
    seed: randomSeed(),
    noise: (label, count) => secretNumbers(secrets[0], `daily/1/${id}/${label}`, count),
    last,
  });
  return { game, corrections: finished && correctionsOf(list, finished) };
}

export async function refreshGame(game: Game, options: RefreshOptions, kv: KVNamespace): Promise<Dealt> {
  if (!game.list) return { game };
  const { list } = await loadList(kv, game.list.id);
  const { answer } = viewOf(game);
  const named = options.finished?.concat(answer ?? []);
  return { game: refresh(game, list, options, randomSeed()), corrections: named && correctionsOf(list, named) };
}

/** Only an evil game has rivals, and it plays on without them if its list cannot be had. */
export async function rivalsOf(game: Game, kv: KVNamespace): Promise<Entry[]> {
  if (!game.dodging || !game.list) return [];
  try {
    return rivalsIn((await loadList(kv, game.list.id)).list, game);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
