import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import type { InlineEntry, RefreshOptions } from "../contract/requests.ts";
import { spell } from "../languages/alphabet.ts";
import { candidatesIn } from "../lists/inline.ts";
import type { Selection, WordList } from "../lists/word-list.ts";
import { type Entry, tidied } from "../words/entries.ts";
import { findInList } from "./corrections.ts";
import type { Deck } from "./deck.ts";
import { type Game, withMove } from "./game.ts";
import { hasMove } from "./moves.ts";
import { newGame } from "./new-game.ts";

/*
 * A lesson goes once through a list that its teacher may change meanwhile. A place in a shuffle means nothing
 * after a change, so a lesson is dealt by the words that the pupil has finished.
 */

/** Any word that is not finished. */
export function drawUnfinished(words: Selection, finished: InlineEntry[], seed: number): { entry: Entry; deck: Deck } {
  const { list, played } = spelledFor(words, finished);
  const done = new Set(findInList(played, list));
  const left = list.filter((entry) => !done.has(entry));
  const entry = left[seed % left.length];
  if (!entry) throw new Refusal({ reason: "all_finished" });
  return { entry, deck: placeInLesson(list.length - left.length + 1, list.length) };
}

/** A game as its list now has it. One that is begun keeps its word; one that is not gets the corrected word, or another. */
export function refresh(game: Game, source: WordList, { finished, difficulty }: RefreshOptions, seed: number): Game {
  if (!finished || !game.deck || !game.list) return game;
  const words = source.words.ofDifficulty(difficulty);
  const { list, played } = spelledFor(words, finished);
  const [current, ...earlier] = findInList([game, ...played], list);
  const done = new Set(earlier.filter((entry) => entry && entry !== current));
  const place = placeInLesson(done.size + 1, current ? list.length : list.length + 1);
  const label = { ...game.list, title: source.label.title };

  const isBegun = game.unloggedRounds > 0 || game.moves.some(({ kind }) => kind !== "clue");
  if (isBegun) return { ...game, list: label, deck: place };

  const setup = { mode: game.mode, maxMisses: game.maxMisses, alphabet: source.alphabet, list: label };
  if (!current || earlier.includes(current)) {
    const { entry, deck } = drawUnfinished(words, finished, seed);
    return newGame(entry, { ...setup, deck });
  }
  const corrected = newGame(current, { ...setup, deck: place });
  return corrected.clue !== null && hasMove(game.moves, "clue") ? withMove(corrected, "clue") : corrected;
}

/** It follows no shuffle, so it has no fingerprint, and a rematch from it starts a new deck. */
function placeInLesson(position: number, size: number): Deck {
  return { fingerprint: 0, seed: 0, position, size };
}

function spelledFor(words: Selection, finished: InlineEntry[]): { list: Entry[]; played: Entry[] } {
  const most = LIMITS.lessonWords;
  if (words.size > most) throw new Refusal({ reason: "lesson_too_long", most });
  const spelled = ({ word, clue }: Entry): Entry => ({ word: spell(word, words.language), clue });
  // What could never have been played is in no list, and so changes nothing.
  const playable = candidatesIn("finished", finished, most)
    .map(tidied)
    .filter((result) => typeof result !== "string");
  return { list: words.all().map(spelled), played: playable.map(spelled) };
}
