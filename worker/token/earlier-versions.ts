import type { GameState, Move } from "../../core/games/state.ts";
import { keysOf } from "../../core/languages/alphabet.ts";
import { type Packed, unpack } from "./packed-game.ts";

// A token that decrypts was sealed by a release, so these give each version's shape and need not check it.

type Mode = "hangman" | "guess-the-word" | "evil";
type Dodging = { seed: number; listFingerprint: number; difficulty: string | null; avoid: number | null } | null;
type Common = Pick<GameState, "mode" | "maxMisses" | "clue" | "list" | "deck" | "daily">;

/** It kept letters, words and hints apart, so the order between them can only be guessed. */
export type Version1 = [
  ...[mode: Mode, maxMisses: Common["maxMisses"], language: string, keys: string, word: string, clue: Common["clue"]],
  ...[list: Common["list"], deck: Common["deck"], daily: Common["daily"], dodging: Dodging],
  ...[letters: string[], wrongWords: string[], rounds: number, letterHints: number, clueShown: boolean],
  ending: "named" | "gave-up" | null,
];

/** As today's up to `daily`, with its word in capitals. Then came the state of every mode, side by side. */
export type Version2 = [
  ...[Packed[0], Packed[1], Mode, Packed[3], Packed[4], Packed[5], Packed[6], Packed[7], Packed[8]],
  dodging: [listFingerprint: number, seed: number, difficulty: string | null, avoid: number | null] | null,
  moves: string[],
  unloggedRounds: number,
  counted?: [candidates: number, slips: [word: string, move: number][]],
];

function ownOf(mode: Mode, unloggedRounds: number, dodging: Dodging, counted?: Version2[12]): unknown {
  const [candidates = dodging ? null : 1, slips = []] = counted ?? [];
  const evil = { dodging, candidates, slips: slips.map(([word, move]) => ({ word, move })) };
  return { hangman: null, "guess-the-word": { unloggedRounds }, evil }[mode];
}

export function unpackVersion2(items: Version2): GameState {
  const { 2: mode, 9: packed, 10: moves, 11: unloggedRounds, 12: counted } = items;
  const dodging = packed && { listFingerprint: packed[0], seed: packed[1], difficulty: packed[2], avoid: packed[3] };
  return unpack([
    ...items.slice(0, 9),
    moves,
    ownOf(mode, unloggedRounds, dodging, counted),
    null,
    null,
    null,
  ] as Packed);
}

export function unpackVersion1(items: Version1): GameState {
  const [mode, maxMisses, language, allKeys, word, clue, list, deck, daily, dodging, ...play] = items;
  const [keys, wrongWords, rounds, letterHints, clueShown, ending] = play;
  const alphabet = { language, keys: allKeys.split(" ") };

  const hiddenKeys = [...new Set(keysOf(word, alphabet))].filter((key) => key !== null);
  const letters = letterMoves(keys, hiddenKeys, letterHints);
  const words = wrongWords.map((guess): Move => ({ kind: "wrong-word", guess }));
  const loggedRounds = words.length + (ending === "named" ? 1 : 0);

  const hasRounds = mode === "guess-the-word";
  const unloggedRounds = hasRounds ? rounds - loggedRounds : 0;
  const isWonByLetter = hiddenKeys.every((key) => keys.includes(key));
  const moves = hasRounds ? inRounds(letters, words, unloggedRounds) : inHangmanOrder(letters, words, isWonByLetter);

  if (clueShown) moves.unshift({ kind: "clue", guess: "" });
  if (ending === "named") moves.push({ kind: "right-word", guess: word });
  if (ending === "gave-up") moves.push({ kind: "give-up", guess: "" });
  const own = ownOf(mode, unloggedRounds, dodging);
  return { word, spelling: word, clue, mode, maxMisses, alphabet, list, deck, daily, moves, own };
}

/** A hint gave the first hidden letter, and never the last. The latest letters that fit this are taken for the hints. */
function letterMoves(keys: string[], wordKeys: string[], hintCount: number): Move[] {
  const possibleHints = keys.filter((key, at) => {
    const hidden = wordKeys.filter((wordKey) => !keys.slice(0, at).includes(wordKey));
    return hidden[0] === key && hidden.length > 1;
  });
  const hints = possibleHints.reverse().slice(0, hintCount);
  return keys.map((guess) => {
    if (hints.includes(guess)) return { kind: "letter-hint", guess };
    return { kind: wordKeys.includes(guess) ? "hit" : "miss", guess };
  });
}

function inHangmanOrder(letters: Move[], words: Move[], isWonByLetter: boolean): Move[] {
  return isWonByLetter ? [...letters.slice(0, -1), ...words, ...letters.slice(-1)] : [...letters, ...words];
}

/** The words that were kept are taken to be those of the latest rounds. */
function inRounds(letters: Move[], words: Move[], roundsWithoutWord: number): Move[] {
  const later = letters.slice(roundsWithoutWord);
  const paired = later.flatMap((letter, round) => [letter, ...words.slice(round, round + 1)]);
  return [...letters.slice(0, roundsWithoutWord), ...paired, ...words.slice(later.length)];
}
