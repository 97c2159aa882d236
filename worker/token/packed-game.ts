import * as v from "valibot";
import { MANNER } from "../../core/contract/fields.ts";
import { MODES } from "../../core/contract/names.ts";
import type { GameState, Move } from "../../core/games/state.ts";
import { spell } from "../../core/languages/alphabet.ts";
import { invalidToken } from "./token.ts";

/*
 * A game as a token holds it. This is stored data: an optional item may be added at the end, but none changed.
 * It has no field names, and its keys are one string, because every guess and every challenge link carries it.
 */
export const Packed = v.tuple([
  v.string(), // word, as its author wrote it
  v.nullable(v.string()), // clue
  v.picklist(MODES),
  v.nullable(v.number()), // maxMisses
  v.string(), // language
  v.string(), // keys, joined by spaces
  v.nullable(v.tuple([v.string(), v.string()])), // list: id, title
  v.nullable(v.tuple([v.number(), v.number(), v.number(), v.number()])), // deck: fingerprint, seed, position, size
  v.nullable(v.string()), // daily
  v.array(v.string()), // moves, each its kind's sign and then its guess
  v.unknown(), // the mode's own state
  v.nullish(v.string()), // the clue's language
  v.nullish(v.object(MANNER)),
  v.nullish(v.array(v.string())), // further right answers
]);
export type Packed = v.InferOutput<typeof Packed>;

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

export function pack(game: GameState): Packed {
  const { alphabet, list, deck } = game;
  return [
    game.spelling,
    game.clue,
    game.mode,
    game.maxMisses,
    alphabet.language,
    alphabet.keys.join(" "),
    list && [list.id, list.title],
    deck && [deck.fingerprint, deck.seed, deck.position, deck.size],
    game.daily,

    game.moves.map(({ kind, guess }) => SIGNS[kind] + guess),
    game.own,
    game.clueLanguage,
    game.manner,
    game.others,
  ];
}

export function unpack([
  word,
  clue,
  mode,
  maxMisses,
  language,
  keys,
  list,
  deck,
  daily,
  moves,
  own,
  clueLanguage,
  manner,
  others,
]: Packed): GameState {
  const alphabet = { language, keys: keys.split(" ") };
  return {
    word: spell(word, alphabet),
    spelling: word,
    clue,
    clueLanguage: clueLanguage ?? undefined,
    manner: manner ?? undefined,
    others: others ?? undefined,
    mode,
    maxMisses,
    alphabet,
    list: list && { id: list[0], title: list[1] },
    deck: deck && { fingerprint: deck[0], seed: deck[1], position: deck[2], size: deck[3] },
    daily,

    moves: moves.map(unpackMove),
    own,
  };
}

function unpackMove(text: string): Move {
  const kind = KINDS.get(text.charAt(0));
  if (!kind) throw invalidToken();
  return { kind, guess: text.slice(1) };
}
