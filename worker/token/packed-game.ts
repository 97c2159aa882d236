import * as v from "valibot";
import type { Move } from "../../core/games/moves.ts";
import { type Game, MODES } from "../../core/games/state.ts";
import { spell } from "../../core/languages/alphabet.ts";
import { DIFFICULTIES } from "../../core/words/difficulty.ts";
import { invalidToken } from "./token.ts";

/*
 * A game as a token holds it. This is stored data: an optional item may be added at the end, but none changed.
 * Version 2 had the same shape, with its words in capitals. It has no field names, and its keys are one string, because every guess and every challenge link carries it.
 */

const Fingerprint = v.number();
const Seed = v.number();

export const Packed = v.tuple([
  v.string(), // word, as its author wrote it
  v.nullable(v.string()), // clue
  v.picklist(MODES),
  v.nullable(v.number()), // maxMisses
  v.string(), // language
  v.string(), // keys, joined by spaces
  v.nullable(v.tuple([v.string(), v.string()])), // list: id, title
  v.nullable(v.tuple([Fingerprint, Seed, v.number(), v.number()])), // deck: …, position, size
  v.nullable(v.string()), // daily
  v.nullable(v.tuple([Fingerprint, Seed, v.nullable(v.picklist(DIFFICULTIES)), v.nullable(v.number())])), // dodging: …, avoid
  v.array(v.string()), // moves, each its kind's sign and then its guess
  v.number(), // unloggedRounds
  v.optional(v.tuple([v.number(), v.array(v.tuple([v.string(), v.number()]))])), // evil only: candidates, slips
]);

type Packed = v.InferOutput<typeof Packed>;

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

export function pack(game: Game): Packed {
  const { alphabet, list, deck, dodging, candidates, slips } = game;
  const evil: Packed[12][] = candidates === null ? [] : [[candidates, slips.map(({ word, move }) => [word, move])]];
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
    dodging && [dodging.listFingerprint, dodging.seed, dodging.difficulty, dodging.avoid],
    game.moves.map(({ kind, guess }) => SIGNS[kind] + guess),
    game.unloggedRounds,
    ...evil,
  ] as Packed;
}

export function unpack(items: Packed): Game {
  const [word, clue, mode, maxMisses, language, keys, list, deck, daily, dodging, moves, unloggedRounds, evil] = items;
  const [candidates = null, slips = []] = evil ?? [];
  const alphabet = { language, keys: keys.split(" ") };
  return {
    word: spell(word, alphabet),
    spelling: word,
    clue,
    mode,
    maxMisses,
    alphabet,
    list: list && { id: list[0], title: list[1] },
    deck: deck && { fingerprint: deck[0], seed: deck[1], position: deck[2], size: deck[3] },
    daily,
    dodging: dodging && { listFingerprint: dodging[0], seed: dodging[1], difficulty: dodging[2], avoid: dodging[3] },
    candidates,
    slips: slips.map(([word, move]) => ({ word, move })),
    moves: moves.map(unpackMove),
    unloggedRounds,
  };
}

function unpackMove(text: string): Move {
  const kind = KINDS.get(text.charAt(0));
  if (!kind) throw invalidToken();
  return { kind, guess: text.slice(1) };
}
