import { Refusal } from "../../core/base/refusal.ts";
import type { WordSource } from "../../core/contract/fields.ts";

import type { RefreshOptions, StartOptions } from "../../core/contract/requests.ts";
import { type Dealt, deal, rivalsIn } from "../../core/games/deal.ts";
import { refresh } from "../../core/games/lesson.ts";
import type { Game } from "../../core/games/state.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { inlineList } from "../../core/lists/inline.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import type { Entry } from "../../core/words/entries.ts";
import { randomSeed } from "../random.ts";
import { revisionOf } from "../store/revision.ts";
import { loadList } from "../store/store.ts";
import { openGame } from "../token/game-token.ts";
import { secretNumbers } from "../token/keys.ts";
import type { Secrets } from "../token/secrets.ts";
import type { Env } from "./env.ts";

// The rules of dealing are in core. This gives them their lists, the time and their randomness.

export async function listFor({ words, language, list = DEFAULT_LIST }: WordSource, env: Env): Promise<WordList> {
  return words ? inlineList(words, language) : (await loadList(env, list)).list;
}

export async function startGame(options: StartOptions, env: Env, secrets: Secrets): Promise<Dealt> {
  const { words, previous, list: id = DEFAULT_LIST } = options;
  const last = previous === undefined ? undefined : (await openGame(previous, secrets)).game;
  const list = await listFor(options, env);
  return deal(list, words ? null : id, options, {
    revision: options.finished ? await revisionOf(list.bytes) : "",
    now: Date.now(),
    seed: randomSeed(),
    noise: (label, count) => secretNumbers(secrets[0], `daily/1/${id}/${label}`, count),
    last,
  });
}

export async function refreshGame(game: Game, options: RefreshOptions, env: Env): Promise<Dealt> {
  if (!game.list) return { game };
  const { list } = await loadList(env, game.list.id);
  return refresh(game, list, options, { seed: randomSeed(), revision: await revisionOf(list.bytes) });
}

/** Only an evil game has rivals, and it plays on without them if its list cannot be had. */
export async function rivalsOf(game: Game, env: Env): Promise<Entry[]> {
  if (!game.dodging || !game.list) return [];
  try {
    return rivalsIn((await loadList(env, game.list.id)).list, game);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
