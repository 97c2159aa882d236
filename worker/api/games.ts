import { Hono } from "hono";
import { Refusal } from "../../core/base/refusal.ts";
import type { WordSource } from "../../core/contract/fields.ts";
import type { GameReply } from "../../core/contract/replies.ts";
import { GuessRequest, HintRequest, RefreshRequest, StartRequest, TokenRequest } from "../../core/contract/requests.ts";
import { dailyIndex, type Noise } from "../../core/games/daily.ts";
import { type Dealt, deal } from "../../core/games/deal.ts";
import { refresh } from "../../core/games/lesson.ts";
import { outcomeOf, play, RULES, viewOf } from "../../core/games/play.ts";
import type { Action } from "../../core/games/rules.ts";
import type { GameState } from "../../core/games/state.ts";
import { DEFAULT_LIST } from "../../core/lists/ids.ts";
import { inlineList } from "../../core/lists/inline.ts";
import { turned } from "../../core/lists/reverse.ts";
import { fairPlacesIn } from "../../core/lists/shipped.ts";
import type { WordList } from "../../core/lists/word-list.ts";
import { randomSeed } from "../crypto.ts";
import { revisionOf } from "../store/list-keeper.ts";
import { loadList } from "../store/store.ts";
import { openGame, sealGame, TOKEN_LIFETIME } from "../token/game-token.ts";
import { secretsIn } from "../token/secrets.ts";
import { secretNumbers } from "../token/token.ts";
import type { AppEnv, Env } from "./env.ts";
import { reply } from "./reply.ts";
import { jsonBody } from "./request.ts";

// The rules are in core. This gives them their tokens, their lists, the time and their randomness.

export async function listFor({ words, list = DEFAULT_LIST, ...languages }: WordSource, env: Env): Promise<WordList> {
  return words ? inlineList(words, languages) : (await loadList(env, list)).list;
}

async function sealed(game: GameState, expires: number, env: Env): Promise<GameReply> {
  return { token: await sealGame(game, expires, secretsIn(env)), game: viewOf(game) };
}

async function act(env: Env, token: string, action: Action): Promise<Response> {
  const { game, expires } = await openGame(token, secretsIn(env));
  const wanted = RULES[game.mode].wantsList?.(game, action) && game.list;
  const played = play(game, action, wanted ? await listIfThere(env, wanted.id, game.manner?.reverse) : undefined);
  const after = await sealed(played.game, expires, env);
  return reply({ token: after.token, game: after.game, outcome: outcomeOf(played, after.game) });
}

/** A game plays on without its list. */
async function listIfThere(env: Env, id: string, reverse?: boolean): Promise<WordList | undefined> {
  try {
    return turned((await loadList(env, id)).list, reverse);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const games = new Hono<AppEnv>();

games.post("/", async (c) => {
  const options = await jsonBody(c, StartRequest);
  const { words, previous, daily, finished, list: id = DEFAULT_LIST } = options;
  const secrets = secretsIn(c.env);
  const last = previous === undefined ? undefined : (await openGame(previous, secrets)).game;
  const list = turned(await listFor(options, c.env), options.reverse);
  const noise: Noise = (label, count) => secretNumbers(secrets[0], `daily/1/${id}/${label}`, count);
  const { game, lesson } = deal(list, words ? null : id, options, {
    seed: randomSeed(),
    last,
    revision: finished && (await revisionOf(list.bytes)),
    dailyIndex: daily
      ? await dailyIndex(
          daily,
          Date.now(),
          list.words.size,
          noise,
          id === DEFAULT_LIST ? () => fairPlacesIn(list) : undefined,
        )
      : undefined,
  });
  return reply<GameReply>({ ...(await sealed(game, Date.now() + TOKEN_LIFETIME, c.env)), lesson }, 201);
});

games.post("/guess", async (c) => {
  const { token, letter, word = "" } = await jsonBody(c, GuessRequest);
  return act(c.env, token, letter === undefined ? { word } : { letter });
});

games.post("/hint", async (c) => {
  const { token, kind } = await jsonBody(c, HintRequest);
  return act(c.env, token, { hint: kind });
});

games.post("/give-up", async (c) => act(c.env, (await jsonBody(c, TokenRequest)).token, { giveUp: true }));

games.post("/view", async (c) => {
  const { game, expires } = await openGame((await jsonBody(c, TokenRequest)).token, secretsIn(c.env));
  return reply(await sealed(game, expires, c.env));
});

games.post("/refresh", async (c) => {
  const { token, ...options } = await jsonBody(c, RefreshRequest);
  const { game: before, expires } = await openGame(token, secretsIn(c.env));
  const list = before.list && turned((await loadList(c.env, before.list.id)).list, before.manner?.reverse);
  const { game, lesson }: Dealt = list
    ? refresh(before, list, options, { seed: randomSeed(), revision: await revisionOf(list.bytes) })
    : { game: before };
  return reply<GameReply>({ ...(await sealed(game, expires, c.env)), lesson });
});
