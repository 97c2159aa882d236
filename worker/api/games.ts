import { Hono } from "hono";
import type { GameReply, GuessReply } from "../../core/contract/replies.ts";
import { GuessRequest, HintRequest, RefreshRequest, StartRequest, TokenRequest } from "../../core/contract/requests.ts";
import { counted } from "../../core/games/evil/rules.ts";
import { hint } from "../../core/games/hint.ts";
import { giveUp, outcomeOf, play } from "../../core/games/play.ts";
import type { Game } from "../../core/games/state.ts";
import { viewOf } from "../../core/games/view.ts";
import { openGame, sealGame, TOKEN_LIFETIME } from "../token/game-token.ts";
import { type Secrets, secretsIn } from "../token/secrets.ts";
import { refreshGame, rivalsOf, startGame } from "./deal.ts";
import type { AppEnv, Env } from "./env.ts";
import { reply } from "./reply.ts";
import { jsonBody } from "./request.ts";

async function sealed(game: Game, expires: number, secrets: Secrets): Promise<GameReply> {
  return { token: await sealGame(game, expires, secrets), game: viewOf(game) };
}

/** Opens a token, and gives the means to seal its next state with the same expiry. */
async function resume(token: string, env: Env): Promise<{ game: Game; next: (game: Game) => Promise<GameReply> }> {
  const secrets = secretsIn(env);
  const { game: opened, expires } = await openGame(token, secrets);
  const isUncounted = opened.mode === "evil" && opened.candidates === null;
  const game = isUncounted ? counted(opened, await rivalsOf(opened, env)) : opened;
  return { game, next: (changed) => sealed(changed, expires, secrets) };
}

export const games = new Hono<AppEnv>();

games.post("/", async (c) => {
  const options = await jsonBody(c, StartRequest);
  const secrets = secretsIn(c.env);
  const { game, lesson } = await startGame(options, c.env, secrets);
  return reply<GameReply>({ ...(await sealed(game, Date.now() + TOKEN_LIFETIME, secrets)), lesson }, 201);
});

games.post("/guess", async (c) => {
  const { token, letter, word = "" } = await jsonBody(c, GuessRequest);
  const { game, next } = await resume(token, c.env);
  const move = letter === undefined ? { word } : { letter };
  const played = play(game, move, await rivalsOf(game, c.env));
  const after = await next(played.game);
  return reply<GuessReply>({ token: after.token, game: after.game, outcome: outcomeOf(played, after.game) });
});

games.post("/view", async (c) => {
  const { token } = await jsonBody(c, TokenRequest);
  const { game, next } = await resume(token, c.env);
  return reply(await next(game));
});

games.post("/refresh", async (c) => {
  const { token, ...options } = await jsonBody(c, RefreshRequest);
  const { game, next } = await resume(token, c.env);
  const { game: refreshed, lesson } = await refreshGame(game, options, c.env);
  return reply<GameReply>({ ...(await next(refreshed)), lesson });
});

games.post("/give-up", async (c) => {
  const { token } = await jsonBody(c, TokenRequest);
  const { game, next } = await resume(token, c.env);
  return reply(await next(giveUp(game)));
});

games.post("/hint", async (c) => {
  const { token, kind } = await jsonBody(c, HintRequest);
  const { game, next } = await resume(token, c.env);
  const rivals = kind === "letter" ? await rivalsOf(game, c.env) : [];
  return reply(await next(hint(game, kind, rivals)));
});
