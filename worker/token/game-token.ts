import * as v from "valibot";
import { byteLength } from "../../core/base/text.ts";
import type { GameState } from "../../core/games/state.ts";
import { unpackVersion1, unpackVersion2, type Version1, type Version2 } from "./earlier-versions.ts";
import { Packed, pack, unpack } from "./packed-game.ts";
import type { Secrets } from "./secrets.ts";
import { invalidToken, open, seal } from "./token.ts";

export const TOKEN_LIFETIME = 365 * 24 * 3_600_000;

/** The shipped clues are public, so their lengths would narrow down the word unless all took the same room. */
const PADDING_BLOCK = 128;

export function sealGame(game: GameState, expires: number, secrets: Secrets): Promise<string> {
  const secretBytes = byteLength(JSON.stringify([game.spelling, game.clue, game.others]));
  return seal({ expires, data: pack(game) }, secrets, PADDING_BLOCK - (secretBytes % PADDING_BLOCK));
}

export async function openGame(token: string, secrets: Secrets): Promise<{ game: GameState; expires: number }> {
  const { version, expires, data } = await open(token, secrets, Date.now());
  if (version === 1) return { game: unpackVersion1(data as Version1), expires };
  if (version === 2) return { game: unpackVersion2(data as Version2), expires };
  if (v.is(Packed, data)) return { game: unpack(data), expires };
  throw invalidToken();
}
