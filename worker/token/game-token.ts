import * as v from "valibot";
import { type Game, MODES } from "../../core/game/game.ts";
import { DIFFICULTIES } from "../../core/words/difficulty.ts";
import { byteLength } from "../../core/words/text.ts";
import type { Secrets } from "./secrets.ts";
import { invalidToken, open, seal } from "./token.ts";

export const TOKEN_LIFETIME = 365 * 24 * 3_600_000;

/** The shipped clues are public, so their lengths would narrow down the word unless all took the same room. */
const PADDING_BLOCK = 128;

const MaybeText = v.nullable(v.string());
const MaybeNumber = v.nullable(v.number());

/**
 * Version 1 of a sealed game. It is stored data: an optional item may be added at the end, but none changed.
 * It has no field names, and its keys are one string, because every guess and every challenge link carries it.
 */
const SealedGame = v.tuple([
  v.picklist(MODES),
  MaybeNumber, // maxMisses
  v.string(), // language
  v.string(), // keys, joined by spaces
  v.string(), // word
  MaybeText, // clue
  v.nullable(v.object({ id: v.string(), title: v.string() })),
  v.nullable(v.object({ fingerprint: v.number(), seed: v.number(), position: v.number(), size: v.number() })),
  MaybeText, // daily
  v.nullable(
    v.object({
      seed: v.number(),
      listFingerprint: v.number(),
      difficulty: v.nullable(v.picklist(DIFFICULTIES)),
      avoid: MaybeNumber,
    }),
  ),
  v.array(v.string()), // letters
  v.array(v.string()), // wrongWords
  v.number(), // rounds
  v.number(), // letterHints
  v.boolean(), // clueShown
  v.nullable(v.picklist(["named", "gave-up"])),
]);

export function sealGame(game: Game, expires: number, secrets: Secrets): Promise<string> {
  // biome-ignore format: a line each for the rules, the source and the play
  const data: v.InferInput<typeof SealedGame> = [
    game.mode, game.maxMisses, game.alphabet.language, game.alphabet.keys.join(" "), game.word, game.clue,
    game.list, game.deck, game.daily, game.dodging,
    game.letters, game.wrongWords, game.rounds, game.letterHints, game.clueShown, game.ending,
  ];
  const secretBytes = byteLength(JSON.stringify([game.word, game.clue]));
  return seal({ expires, data }, secrets, PADDING_BLOCK - (secretBytes % PADDING_BLOCK));
}

export async function openGame(token: string, secrets: Secrets): Promise<{ game: Game; expires: number }> {
  const { expires, data } = await open(token, secrets, Date.now());
  if (!v.is(SealedGame, data)) throw invalidToken();
  // biome-ignore format: as above
  const [
    mode, maxMisses, language, keys, word, clue,
    list, deck, daily, dodging,
    letters, wrongWords, rounds, letterHints, clueShown, ending,
  ] = data;
  // biome-ignore format: as above
  const game: Game = {
    mode, maxMisses, alphabet: { language, keys: keys.split(" ") }, word, clue,
    list, deck, daily, dodging,
    letters, wrongWords, rounds, letterHints, clueShown, ending,
  };
  return { game, expires };
}
