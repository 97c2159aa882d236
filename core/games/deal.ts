import type { LessonState } from "../contract/replies.ts";
import type { StartOptions } from "../contract/requests.ts";
import type { WordList } from "../lists/word-list.ts";
import type { Entry } from "../words/entries.ts";
import { type Deck, draw } from "./deck.ts";
import { drawUnfinished } from "./lesson.ts";
import { newGame, RULES } from "./play.ts";
import { type GameState, withMove } from "./state.ts";

/** What a deal needs from outside. */
export interface Circumstances {
  seed: number;
  /** The game that this one follows. */
  last?: GameState;
  /** Of the list, for a lesson. */
  revision?: string;
  /** The place in the list of the daily word. */
  dailyIndex?: number;
}

export interface Dealt {
  game: GameState;
  lesson?: LessonState;
}

/** The game that the options ask for. `listId` is null for words that came with the request. */
export function deal(list: WordList, listId: string | null, options: StartOptions, given: Circumstances): Dealt {
  const { mode, maxMisses, daily, difficulty, finished } = options;
  const { seed, last, revision = "", dailyIndex } = given;
  const source = listId === null ? null : { id: listId, title: list.label.title };
  const setup = {
    mode,
    maxMisses,
    daily,
    alphabet: list.alphabet,
    clueLanguage: list.clueLanguage,
    list: source,
    manner: options,
    seed,
    company: list,
  };
  const picked = RULES[mode].deal?.(list, setup, { seed, difficulty, last });
  if (picked) return { game: picked };

  function drawn(): { entry: Entry; deck?: Deck; lesson?: LessonState } {
    if (dailyIndex !== undefined) return { entry: list.words.at(dailyIndex) };
    if (finished) return drawUnfinished(list, options, { seed, revision });
    return draw(list.words.ofDifficulty(difficulty), seed, last);
  }
  const { entry, deck, lesson } = drawn();
  const game = newGame(list.withOthers(entry), { ...setup, deck });
  return { game: options.clue && game.clue !== null ? withMove(game, "clue") : game, lesson };
}
