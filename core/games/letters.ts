import { Refusal } from "../base/refusal.ts";
import { graphemes } from "../base/text.ts";
import { keysInSlot, spell } from "../languages/alphabet.ts";
import type { Played, Shown, Standing } from "./rules.ts";
import { type GameState, guessesIn, hasMove, keysTried, withMove } from "./state.ts";

// What the games in which keys uncover slots have in common.

export interface Slots {
  /** For each slot, the keys that uncover it; none for a space, a digit or a mark. */
  slotKeys: string[][];
  isHidden: boolean[];
}

export function slotsOf({ word, alphabet, moves }: Pick<GameState, "word" | "alphabet" | "moves">): Slots {
  const slotKeys = graphemes(word).map((slot) => keysInSlot(slot, alphabet));
  // By the log's own verdicts, so that a game's past stands even if the tables of keys change.
  const found = guessesIn(moves, "hit", "letter-hint");
  return { slotKeys, isHidden: slotKeys.map((keys) => keys.length > 0 && !keys.some((key) => found.includes(key))) };
}

function occurrencesOf(key: string, { slotKeys }: Slots): number {
  return slotKeys.filter((keys) => keys.includes(key)).length;
}

/** The key of the first hidden slot, unless it would complete the word. */
export function hintOn({ slotKeys, isHidden }: Slots): string | undefined {
  const hidden = slotKeys.filter((_, at) => isHidden[at]);
  const key = hidden[0]?.[0];
  return key && hidden.some((keys) => !keys.includes(key)) ? key : undefined;
}

export function playKey<Own>(game: GameState<Own>, key: string): Played<Own> {
  const occurrences = occurrencesOf(key, slotsOf(game));
  const kind = keysTried(game.moves).includes(key) ? "repeat" : occurrences > 0 ? "hit" : "miss";
  return { game: kind === "repeat" ? game : withMove(game, kind, key), verdict: { kind, guess: key, occurrences } };
}

export function showClue<Own>(game: GameState<Own>): Played<Own> {
  if (game.clue === null) throw new Refusal({ reason: "no_clue" });
  return { game: hasMove(game.moves, "clue") ? game : withMove(game, "clue") };
}

/** `blank` stands for a hidden letter in the mask. */
export function shownWith(standing: Standing, game: GameState, { isHidden }: Slots, blank: string): Shown {
  const isOver = standing.status !== "playing";
  const slots = graphemes(game.word).map((slot, at) => (isHidden[at] ? null : slot));
  const spelling = writtenSlots(game, isOver).map((slot, at) => (isOver || !isHidden[at] ? slot : null));
  return { ...standing, mask: slots.map((slot) => slot ?? blank).join(""), slots, spelling };
}

/** The author's letters, slot for slot. A letter that is played as its parts, such as œ, is whole only at the end. */
function writtenSlots({ word, spelling, alphabet }: GameState, isOver: boolean): string[] {
  const letters = graphemes(spelling);
  if (letters.length === graphemes(word).length) return letters;
  return letters.flatMap((letter) => {
    const parts = graphemes(spell(letter, alphabet));
    if (isOver || parts.length === 1) return parts.map((_, at) => (at === 0 ? letter : ""));
    return letter === letter.toLowerCase() ? parts.map((part) => part.toLowerCase()) : parts;
  });
}
