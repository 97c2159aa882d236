import * as v from "valibot";
import { byteLength } from "../../core/base/text.ts";
import type { Game } from "../../core/games/state.ts";
import { Packed, pack, unpack } from "./packed-game.ts";
import type { Secrets } from "./secrets.ts";
import { invalidToken, open, seal } from "./token.ts";
import { unpackVersion1, Version1 } from "./version-1.ts";

export const TOKEN_LIFETIME = 365 * 24 * 3_600_000;

/** The shipped clues are public, so their lengths would narrow down the word unless all took the same room. */
const PADDING_BLOCK = 128;

export function sealGame(game: Game, expires: number, secrets: Secrets): Promise<string> {
  const secretBytes = byteLength(JSON.stringify([game.spelling, game.clue]));
  return seal({ expires, data: pack(game) }, secrets, PADDING_BLOCK - (secretBytes % PADDING_BLOCK));
}

export async function openGame(token: string, secrets: Secrets): Promise<{ game: Game; expires: number }> {
  const { version, expires, data } = await open(token, secrets, Date.now());
  if (version > 1 && v.is(Packed, data)) return { game: unpack(data), expires };
  if (version === 1 && v.is(Version1, data)) return { game: unpackVersion1(data), expires };
  throw invalidToken();
}
