import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import type { RefreshOptions } from "../contract/requests.ts";
import { spell } from "../languages/alphabet.ts";
import { spelledEntries } from "../lists/corrections.ts";
import type { WordList } from "../lists/word-list.ts";
import { type Entry, isTooLongForWord } from "../words/entries.ts";
import { tidy } from "../words/text.ts";
import type { Deck } from "./deck.ts";
import { type Game, withMove } from "./game.ts";
import { hasMove } from "./moves.ts";
import { newGame } from "./new-game.ts";

/*
 * A lesson goes once through a list that its teacher may change meanwhile. A place in a shuffle means nothing
 * after a change, so a lesson is dealt by the words that the pupil has finished.
 */

interface Lesson {
  size: number;
  /** The entries that are not finished, spelled. */
  left: Entry[];
  /** A spelled word as the list has it now. */
  corrected(word: string): string;
}

/** Any word that is not finished. */
export function drawUnfinished(list: WordList, options: RefreshOptions, seed: number): { entry: Entry; deck: Deck } {
  return drawFrom(lessonOf(list, options), seed);
}

/** A game as its list now has it. One that is begun keeps its word; one that is not gets the corrected word, or another. */
export function refresh(game: Game, list: WordList, options: RefreshOptions, seed: number): Game {
  if (!options.finished || !game.deck || !game.list) return game;
  const lesson = lessonOf(list, options);
  const current = lesson.left.find(({ word }) => word === lesson.corrected(game.word));
  const label = { ...game.list, title: list.label.title };

  const isBegun = game.unloggedRounds > 0 || game.moves.some(({ kind }) => kind !== "clue");
  if (isBegun) {
    const wordsAfter = lesson.left.filter((entry) => entry !== current).length;
    return { ...game, list: label, deck: placeIn(lesson, wordsAfter) };
  }

  const { entry, deck } = drawFrom(lesson, current ? lesson.left.indexOf(current) : seed);
  const fresh = newGame(entry, {
    mode: game.mode,
    maxMisses: game.maxMisses,
    alphabet: list.alphabet,
    list: label,
    deck,
  });
  return current?.clue && hasMove(game.moves, "clue") ? withMove(fresh, "clue") : fresh;
}

/** Those of the finished words that the list now spells otherwise. */
export function correctionsOf(list: WordList, finished: string[]): { was: string; word: string }[] {
  const words = new Set(spelledWords(finished, list));
  return list.corrections.filter(([was]) => words.has(was)).map(([was, word]) => ({ was, word }));
}

function drawFrom(lesson: Lesson, number: number): { entry: Entry; deck: Deck } {
  const entry = lesson.left[number % lesson.left.length];
  if (!entry) throw new Refusal({ reason: "all_finished" });
  return { entry, deck: placeIn(lesson, lesson.left.length - 1) };
}

/** It follows no shuffle, so it has no fingerprint, and a rematch from it starts a new deck. */
function placeIn({ size, left }: Lesson, wordsAfter: number): Deck {
  const position = size - left.length + 1;
  return { fingerprint: 0, seed: 0, position, size: position + wordsAfter };
}

function lessonOf(list: WordList, { finished = [], difficulty }: RefreshOptions): Lesson {
  const words = list.words.ofDifficulty(difficulty);
  const most = LIMITS.lessonWords;
  if (words.size > most) throw new Refusal({ reason: "lesson_too_long", most });
  if (finished.length > most) throw new Refusal({ reason: "too_many_entries", field: "finished", most });

  const corrections = new Map(list.corrections);
  const corrected = (word: string): string => corrections.get(word) ?? word;
  const done = new Set(spelledWords(finished, list).map(corrected));
  const left = spelledEntries(words.all(), words.alphabet).filter(({ word }) => !done.has(word));
  return { size: words.size, left, corrected };
}

/** What is too long to be a word is in no list, and so changes nothing. */
function spelledWords(texts: string[], { alphabet }: WordList): string[] {
  return texts.filter((text) => !isTooLongForWord(text)).map((text) => spell(tidy(text), alphabet));
}
