import * as v from "valibot";
import { type Game, MODES } from "../game/game.ts";
import type { Secrets } from "../token/secrets.ts";
import { invalidToken, open, seal } from "../token/token.ts";
import { DIFFICULTIES } from "../words/difficulty.ts";
import { byteLength } from "../words/text.ts";

export const TOKEN_LIFETIME = 365 * 24 * 3_600_000;

/** The shipped clues are public, so their lengths would narrow down the word unless all took the same room. */
const PADDING_BLOCK = 128;

/** Version 1 of a sealed game. It is stored data: a field may be added as optional, but never changed. */
const SealedGame = v.object({
  mode: v.picklist(MODES),
  maxMisses: v.nullable(v.number()),
  /** The keys are joined by spaces, which takes half the room of an array. */
  alphabet: v.object({ language: v.string(), keys: v.string() }),
  word: v.string(),
  clue: v.nullable(v.string()),
  list: v.nullable(v.object({ id: v.string(), title: v.string() })),
  deck: v.nullable(v.object({ fingerprint: v.number(), seed: v.number(), position: v.number(), size: v.number() })),
  daily: v.nullable(v.string()),
  dodging: v.nullable(
    v.object({
      seed: v.number(),
      listFingerprint: v.number(),
      difficulty: v.nullable(v.picklist(DIFFICULTIES)),
      avoid: v.nullable(v.number()),
    }),
  ),
  letters: v.array(v.string()),
  wrongWords: v.array(v.string()),
  rounds: v.number(),
  letterHints: v.number(),
  clueShown: v.boolean(),
  ending: v.nullable(v.picklist(["named", "gave-up"])),
});

export function sealGame(game: Game, expires: number, secrets: Secrets): Promise<string> {
  const { language, keys } = game.alphabet;
  const data: v.InferInput<typeof SealedGame> = { ...game, alphabet: { language, keys: keys.join(" ") } };
  const secretBytes = byteLength(JSON.stringify([game.word, game.clue]));
  return seal({ expires, data }, secrets, PADDING_BLOCK - (secretBytes % PADDING_BLOCK));
}

export async function openGame(token: string, secrets: Secrets): Promise<{ game: Game; expires: number }> {
  const { expires, data } = await open(token, secrets, Date.now());
  const { success, output } = v.safeParse(SealedGame, data);
  if (!success) throw invalidToken();
  const { language, keys } = output.alphabet;
  return { game: { ...output, alphabet: { language, keys: keys.split(" ") } }, expires };
}
