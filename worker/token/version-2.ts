import * as v from "valibot";
import { type Game, MODES } from "../../core/game/game.ts";
import type { Move } from "../../core/game/moves.ts";
import { DIFFICULTIES } from "../../core/words/difficulty.ts";
import { invalidToken } from "./token.ts";

/*
 * A game as a token holds it. This is stored data: an optional item may be added at the end, but none changed.
 * It has no field names, and its keys are one string, because every guess and every challenge link carries it.
 */

const MaybeText = v.nullable(v.string());
const MaybeNumber = v.nullable(v.number());

/** The word, its rules and its source. Every version starts with these. */
export const SETUP_ITEMS = [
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
] as const;

export const Version2 = v.tuple([
  ...SETUP_ITEMS,
  v.array(v.string()), // moves, each its kind's sign and then its guess
  v.number(), // unloggedRounds
]);

type Version2 = v.InferOutput<typeof Version2>;
type SetupItems = v.InferOutput<v.TupleSchema<typeof SETUP_ITEMS, undefined>>;

const SIGNS: Record<Move["kind"], string> = {
  hit: "+",
  miss: "-",
  "right-word": "=",
  "wrong-word": "~",
  "letter-hint": "!",
  clue: "?",
  "give-up": ".",
};

const KINDS = new Map(Object.entries(SIGNS).map(([kind, sign]) => [sign, kind as Move["kind"]]));

export function pack(game: Game): Version2 {
  const { mode, maxMisses, alphabet, word, clue, list, deck, daily, dodging, unloggedRounds } = game;
  const keys = alphabet.keys.join(" ");
  const moves = game.moves.map(({ kind, guess }) => SIGNS[kind] + guess);
  return [mode, maxMisses, alphabet.language, keys, word, clue, list, deck, daily, dodging, moves, unloggedRounds];
}

export function unpack(items: Version2): Game {
  const [moves, unloggedRounds] = items.slice(SETUP_ITEMS.length) as [string[], number];
  return gameFrom(items, moves.map(unpackMove), unloggedRounds);
}

export function gameFrom(items: [...SetupItems, ...unknown[]], moves: Move[], unloggedRounds: number): Game {
  const [mode, maxMisses, language, keys, word, clue, list, deck, daily, dodging] = items;
  const alphabet = { language, keys: keys.split(" ") };
  return { word, clue, mode, maxMisses, alphabet, list, deck, daily, dodging, moves, unloggedRounds };
}

function unpackMove(text: string): Move {
  const kind = KINDS.get(text.charAt(0));
  if (!kind) throw invalidToken();
  return { kind, guess: text.slice(1) };
}
