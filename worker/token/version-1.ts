import * as v from "valibot";
import type { Move } from "../../core/games/moves.ts";
import { type Game, MODES } from "../../core/games/state.ts";
import { keysOf } from "../../core/languages/alphabet.ts";
import { DIFFICULTIES } from "../../core/words/difficulty.ts";

const MaybeText = v.nullable(v.string());
const MaybeNumber = v.nullable(v.number());

/** Version 1 kept letters, words and hints apart, so the order between them can only be guessed. */
export const Version1 = v.tuple([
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

export function unpackVersion1(items: v.InferOutput<typeof Version1>): Game {
  const [mode, maxMisses, language, allKeys, word, clue, list, deck, daily, dodging, ...play] = items;
  const [keys, wrongWords, rounds, letterHints, clueShown, ending] = play;
  const alphabet = { language, keys: allKeys.split(" ") };
  const fresh: Game = {
    word,
    spelling: word,
    clue,
    mode,
    maxMisses,
    alphabet,
    list,
    deck,
    daily,
    dodging,
    candidates: null,
    slips: [],
    moves: [],
    unloggedRounds: 0,
  };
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
  return { ...fresh, moves, unloggedRounds };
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
