import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import type { LessonState } from "../contract/replies.ts";
import type { RefreshOptions } from "../contract/requests.ts";
import { type Alphabet, spell } from "../languages/alphabet.ts";
import type { WordList } from "../lists/word-list.ts";
import { type Entry, isTooLongForWord, type Vocabulary } from "../words/entries.ts";
import { tidy } from "../words/text.ts";
import type { Deck } from "./deck.ts";
import { type Game, withMove } from "./game.ts";
import { hasMove } from "./moves.ts";
import { newGame } from "./new-game.ts";

/*
 * A lesson goes once through a list that its teacher may change meanwhile. A place in a shuffle means nothing
 * after a change, so a lesson is dealt by the words that the pupil has finished. Each counts while it is in the list.
 */

interface Lesson {
  /** All its entries, by their spelled words. */
  entries: Map<string, Entry>;
  /** Those that are not finished. */
  left: Entry[];
  /** The list has moved on since the pupil began. */
  isNew: boolean;
  state: LessonState;
}

/** The number of a list's lesson after an edit. When most of its words are new, so is the lesson. */
export function lessonAfter(before: WordList, { entries, alphabet }: Vocabulary): number {
  const old = bySpelledWord(before.words.all(), alphabet);
  const newWords = [...bySpelledWord(entries, alphabet).keys()].filter((word) => !old.has(word));
  return newWords.length * 2 > entries.length ? before.lesson + 1 : before.lesson;
}

/** Any word that is not finished. */
export function drawUnfinished(
  list: WordList,
  options: RefreshOptions,
  seed: number,
): { entry: Entry; deck: Deck; lesson: LessonState } {
  const lesson = lessonOf(list, options);
  return { ...drawFrom(lesson, seed), lesson: lesson.state };
}

/** A game as its list now has it. If its word has gone, or the lesson is a new one, another game takes its place. */
export function refresh(
  game: Game,
  list: WordList,
  options: RefreshOptions,
  seed: number,
): { game: Game; lesson?: LessonState } {
  if (!options.finished || !game.deck || !game.list) return { game };
  const lesson = lessonOf(list, options);
  const current = lesson.isNew ? undefined : lesson.entries.get(spell(game.spelling, list.alphabet));
  const label = { ...game.list, title: list.label.title };
  const isBegun = game.unloggedRounds > 0 || game.moves.some(({ kind }) => kind !== "clue");
  if (current && isBegun && spell(current.word, game.alphabet) === game.word) {
    const deck = placeIn(lesson, lesson.left.filter((entry) => entry !== current).length);
    return { game: { ...game, spelling: current.word, clue: current.clue, list: label, deck }, lesson: lesson.state };
  }
  const place = current ? lesson.left.indexOf(current) : -1;
  const { entry, deck } = drawFrom(lesson, place < 0 ? seed : place);
  const { mode, maxMisses } = game;
  const fresh = newGame(entry, { mode, maxMisses, alphabet: list.alphabet, list: label, deck });
  const keepsClue = entry === current && entry.clue && hasMove(game.moves, "clue");
  return { game: keepsClue ? withMove(fresh, "clue") : fresh, lesson: lesson.state };
}

function drawFrom(lesson: Lesson, number: number): { entry: Entry; deck: Deck } {
  const entry = lesson.left[number % lesson.left.length];
  if (!entry) throw new Refusal({ reason: "all_finished", lesson: lesson.state });
  return { entry, deck: placeIn(lesson, lesson.left.length - 1) };
}

/** It follows no shuffle, so it has no fingerprint, and a rematch from it starts a new deck. */
function placeIn({ entries: { size } }: Lesson, wordsAfter: number): Deck {
  return { fingerprint: 0, seed: 0, position: size - wordsAfter, size };
}

function lessonOf(list: WordList, { finished = [], difficulty, lesson = list.lesson }: RefreshOptions): Lesson {
  const words = list.words.ofDifficulty(difficulty);
  const most = LIMITS.lessonWords;
  if (words.size > most) throw new Refusal({ reason: "lesson_too_long", most });
  if (finished.length > most) throw new Refusal({ reason: "too_many_entries", field: "finished", most });
  const all = words.all();
  const entries = bySpelledWord(all, list.alphabet);
  const isNew = list.lesson > lesson;
  // Nearly all come back just as they were answered. What is too long to be a word is in no list.
  const entryFor = (text: string): Entry | undefined =>
    entries.get(text) ?? (isTooLongForWord(text) ? undefined : entries.get(spell(tidy(text), list.alphabet)));
  const counted = finished.map((text) => (isNew ? null : (entryFor(text) ?? null)));
  const done = new Set(counted);
  // A place that KV has not reached yet must not take the pupil back a lesson, and later forward again.
  const state = { number: Math.max(lesson, list.lesson), finished: counted };
  return { entries, left: all.filter((entry) => !done.has(entry)), isNew, state };
}

/** They are spelled as one text, which is many times quicker than one by one. */
function bySpelledWord(entries: Entry[], alphabet: Alphabet): Map<string, Entry> {
  const spelled = spell(entries.map(({ word }) => word).join("\n"), alphabet).split("\n");
  const byWord = new Map<string, Entry>();
  entries.forEach((entry, at) => void byWord.set(spelled[at] as string, entry));
  return byWord;
}
