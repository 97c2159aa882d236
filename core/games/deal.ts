import { hashText } from "../base/chance.ts";
import { graphemes } from "../base/text.ts";
import type { LessonState } from "../contract/replies.ts";
import type { StartOptions } from "../contract/requests.ts";
import type { WordList } from "../lists/word-list.ts";
import type { Difficulty } from "../words/difficulty.ts";
import type { Entry } from "../words/entries.ts";
import { dailyIndex, type Noise } from "./daily.ts";
import { cardAt, draw } from "./deck.ts";
import { counted } from "./evil/rules.ts";
import { hint } from "./hint.ts";
import { drawUnfinished } from "./lesson.ts";
import { newGame, type Setup } from "./new-game.ts";
import type { Game } from "./state.ts";

/** In evil mode, shorter words leave so much room to dodge that the game can hardly be won; longer ones leave none. */
const FAIR_LENGTHS = { least: 6, most: 8 };

/** Bounds the search for a word with a rival. Among this many words, two nearly always share a shape. */
const MOST_TRIED = 30;

/** What a deal needs from outside. */
export interface Circumstances {
  now: number;
  seed: number;
  /** Of the list, for a lesson. */
  revision: string;
  /** For the daily order of this list. */
  noise: Noise;
  /** The game that this one follows. */
  last?: Game;
}

export interface Dealt {
  game: Game;
  lesson?: LessonState;
}

/** The game that the options ask for. `listId` is null for words that came with the request. */
export async function deal(
  list: WordList,
  listId: string | null,
  options: StartOptions,
  circumstances: Circumstances,
): Promise<Dealt> {
  const { game, lesson } = await pickWord(list, listId, options, circumstances);
  return { game: options.clue && game.clue !== null ? hint(game, "clue") : game, lesson };
}

async function pickWord(
  list: WordList,
  listId: string | null,
  options: StartOptions,
  circumstances: Circumstances,
): Promise<Dealt> {
  const { mode, maxMisses, daily, difficulty, finished } = options;
  const { now, seed, noise, last } = circumstances;
  const source = listId === null ? null : { id: listId, title: list.label.title };
  const setup = { mode, maxMisses, alphabet: list.alphabet, list: source };
  if (daily) {
    const entry = list.words.at(await dailyIndex(daily, now, list.words.size, noise));
    return { game: newGame(entry, { ...setup, daily }) };
  }
  if (mode === "evil") return { game: dealEvil(list, setup, difficulty, circumstances) };
  if (finished) {
    const { entry, deck, lesson } = drawUnfinished(list, options, circumstances);
    return { game: newGame(entry, { ...setup, deck }), lesson };
  }
  const { entry, deck } = draw(list.words.ofDifficulty(difficulty), seed, last);
  return { game: newGame(entry, { ...setup, deck }) };
}

/** A word that has a rival. For that it gives up the fair lengths if it must, and then the difficulty. */
function dealEvil(list: WordList, setup: Setup, asked: Difficulty | undefined, { seed, last }: Circumstances): Game {
  const avoid = last ? hashText(last.word) : null;
  let lone: Game | undefined;
  for (const difficulty of new Set([asked ?? null, null])) {
    const words = list.words.ofDifficulty(difficulty);
    const dodging = { seed, listFingerprint: list.words.fingerprint, difficulty, avoid };
    for (const pile of new Set([words.ofLength(FAIR_LENGTHS.least, FAIR_LENGTHS.most), words])) {
      for (let place = 0; place < Math.min(pile.size, MOST_TRIED); place++) {
        const drawn = newGame(pile.at(cardAt(place, pile.size, seed)), { ...setup, dodging });
        if (drawn.word === last?.word) continue;
        const game = counted(drawn, rivalsIn(list, drawn));
        if (game.candidates !== 1) return game;
        lone ??= game;
      }
    }
  }
  return lone ?? { ...newGame(list.words.at(0), setup), candidates: 1 };
}

/** The words that an evil game may swap to. None once its list has changed, so its word stays put. */
export function rivalsIn({ words }: WordList, { dodging, word }: Game): Entry[] {
  if (words.fingerprint !== dodging?.listFingerprint) return [];
  return words.ofDifficulty(dodging.difficulty).ofLength(graphemes(word).length).sample(dodging.seed);
}
