import { hashText } from "../base/chance.ts";
import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { tidy } from "../base/text.ts";
import type { LessonState } from "../contract/replies.ts";
import type { RefreshOptions } from "../contract/requests.ts";
import { spell } from "../languages/alphabet.ts";
import type { Selection, WordList } from "../lists/word-list.ts";
import { type Entry, isTooLongForWord } from "../words/entries.ts";
import type { Deck } from "./deck.ts";
import { newGame } from "./play.ts";
import { type GameState, hasMove, withMove } from "./state.ts";

/*
 * A lesson goes once through a list that its teacher may change meanwhile. A place in a shuffle means nothing
 * after a change, so a lesson is dealt by the words that the pupil has finished. Each counts while it is in the list.
 */

interface Lesson {
  words: Selection;
  /** The place of each spelled word among them, and the places of those that are not finished. */
  places: Map<string, number>;
  left: number[];
  /** The list has moved on since the pupil began. */
  isNew: boolean;
  state: LessonState;
}

/** What a lesson needs from outside. `revision` changes whenever the list does. */
interface Circumstances {
  seed: number;
  revision: string;
}

/** A tag has the hashes of this many words. Of a longer list they are the lowest, which make a fair sample. */
const SKETCHED_WORDS = 64;

/** Any word that is not finished. */
export function drawUnfinished(
  list: WordList,
  options: RefreshOptions,
  { seed, revision }: Circumstances,
): { entry: Entry; deck: Deck; lesson: LessonState } {
  const lesson = lessonOf(list, options, revision);
  return { ...drawFrom(lesson, seed), lesson: lesson.state };
}

/** A game as its list now has it. If its word has gone, or the lesson is a new one, another game takes its place. */
export function refresh(
  game: GameState,
  list: WordList,
  options: RefreshOptions,
  { seed, revision }: Circumstances,
): { game: GameState; lesson?: LessonState } {
  if (!options.finished || !game.deck || !game.list) return { game };
  const lesson = lessonOf(list, options, revision);
  const own = lesson.isNew ? undefined : lesson.places.get(spell(game.spelling, list.alphabet));
  const current = own === undefined ? undefined : lesson.words.at(own);
  const { clueLanguage } = list;
  const label = { ...game.list, title: list.label.title };
  const isBegun = game.moves.some(({ kind }) => kind !== "clue");
  if (current && isBegun && spell(current.word, game.alphabet) === game.word) {
    const deck = placeIn(lesson, lesson.left.filter((place) => place !== own).length);
    return {
      game: { ...game, spelling: current.word, clue: current.clue, clueLanguage, list: label, deck },
      lesson: lesson.state,
    };
  }
  const place = lesson.left.indexOf(own ?? -1);
  const { entry, deck } = drawFrom(lesson, place < 0 ? seed : place);
  const setup = {
    ...game,
    alphabet: list.alphabet,
    clueLanguage,
    list: label,
    deck,
    seed: hashText(entry.word + revision),
    company: list,
  };
  const fresh = newGame(list.withOthers(entry), setup);
  const keepsClue = place >= 0 && entry.clue && hasMove(game.moves, "clue");
  return { game: keepsClue ? withMove(fresh, "clue") : fresh, lesson: lesson.state };
}

function drawFrom(lesson: Lesson, number: number): { entry: Entry; deck: Deck } {
  const place = lesson.left[number % lesson.left.length];
  if (place === undefined) throw new Refusal({ reason: "all_finished", lesson: lesson.state });
  return { entry: lesson.words.at(place), deck: placeIn(lesson, lesson.left.length - 1) };
}

/** It follows no shuffle, so it has no fingerprint, and a rematch from it starts a new deck. */
function placeIn({ words: { size } }: Lesson, wordsAfter: number): Deck {
  return { fingerprint: 0, seed: 0, position: size - wordsAfter, size };
}

function lessonOf(list: WordList, { finished = [], difficulty, lesson }: RefreshOptions, revision: string): Lesson {
  const words = list.words.ofDifficulty(difficulty);
  const most = LIMITS.lessonWords;
  if (words.size > most) throw new Refusal({ reason: "lesson_too_long", most });
  if (finished.length > most) throw new Refusal({ reason: "too_many_entries", field: "finished", most });
  const places = new Map<string, number>();
  // They are spelled as one text, which is many times quicker than one by one.
  spell(words.asText(), list.alphabet)
    .split("\n")
    .forEach((word, place) => void places.set(word, place));
  const [knownRevision, ...knownSketch] = lesson?.split(".") ?? [];
  const sketch = knownRevision === revision ? knownSketch : sketchOf([...places.keys()], list.label.ownerHash);
  const isNew = isMostlyNew(sketch, knownSketch);
  // Nearly all come back just as they were answered. What is too long to be a word is in no list.
  const placeOf = (text: string): number | undefined =>
    places.get(text) ?? (isTooLongForWord(text) ? undefined : places.get(spell(tidy(text), list.alphabet)));
  const counted = finished.map((text) => (isNew ? undefined : placeOf(text)));
  const isDone = new Uint8Array(words.size);
  for (const place of counted) if (place !== undefined) isDone[place] = 1;
  const left: number[] = [];
  for (let place = 0; place < words.size; place++) if (!isDone[place]) left.push(place);
  const tag = [revision, ...sketch].join(".");
  const all = lesson === undefined || lesson === tag ? undefined : words.all();
  return {
    words,
    places,
    left,
    isNew,
    state: { tag, finished: all && counted.map((place) => all[place ?? -1] ?? null) },
  };
}

/** By this a tag tells which words the pupil's list had, whatever the teacher has saved in between. */
function sketchOf(words: string[], salt = ""): string[] {
  // A player does not know the owner's hash, and so cannot look these up in a dictionary.
  const seed = hashText(salt);
  const lowest = Uint32Array.from(words, (word) => hashText(word, seed))
    .sort()
    .subarray(0, SKETCHED_WORDS);
  return Array.from(lowest, (hash) => hash.toString(36).padStart(7, "0"));
}

function isMostlyNew(sketch: string[], known: string[]): boolean {
  // A full sketch says nothing of the hashes above its own.
  const judged = known.length < SKETCHED_WORDS ? sketch : sketch.filter((hash) => hash <= (known.at(-1) ?? ""));
  return known.length > 0 && judged.filter((hash) => !known.includes(hash)).length * 2 > judged.length;
}
