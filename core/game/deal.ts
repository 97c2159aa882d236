import type { StartOptions } from "../contract/requests.ts";
import type { WordList } from "../lists/word-list.ts";
import type { Entry } from "../words/entries.ts";
import { hashText } from "../words/hash.ts";
import { graphemes } from "../words/text.ts";
import { dailyIndex, type Noise } from "./daily.ts";
import { draw } from "./deck.ts";
import type { Game } from "./game.ts";
import { hint } from "./hint.ts";
import { drawUnfinished } from "./lesson.ts";
import { counted } from "./modes/evil.ts";
import { newGame } from "./new-game.ts";

/** In evil mode, shorter words leave so much room to dodge that the game can hardly be won; longer ones leave none. */
const FAIR_LENGTHS = { least: 6, most: 8 };

/** What a deal needs from outside. */
export interface Circumstances {
  now: number;
  seed: number;
  /** For the daily order of this list. */
  noise: Noise;
  /** The game that this one follows. */
  last?: Game;
}

/** The game that the options ask for. `listId` is null for words that came with the request. */
export async function deal(
  list: WordList,
  listId: string | null,
  options: StartOptions,
  circumstances: Circumstances,
): Promise<Game> {
  const game = await pickWord(list, listId, options, circumstances);
  return options.clue && game.clue !== null ? hint(game, "clue") : game;
}

async function pickWord(
  list: WordList,
  listId: string | null,
  { mode, maxMisses, daily, difficulty, finished }: StartOptions,
  { now, seed, noise, last }: Circumstances,
): Promise<Game> {
  const source = listId === null ? null : { id: listId, title: list.label.title };
  const setup = { mode, maxMisses, alphabet: list.alphabet, list: source };
  if (daily) return newGame(list.words.at(await dailyIndex(daily, now, list.words.size, noise)), { ...setup, daily });

  const words = list.words.ofDifficulty(difficulty);
  if (mode !== "evil") {
    const { entry, deck } = finished ? drawUnfinished(list, { finished, difficulty }, seed) : draw(words, seed, last);
    return newGame(entry, { ...setup, deck });
  }

  const fair = words.ofLength(FAIR_LENGTHS.least, FAIR_LENGTHS.most);
  const { entry } = draw(fair.size > 1 ? fair : words, seed, last && { word: last.word, deck: null });
  const avoid = last ? hashText(last.word) : null;
  const dodging = { seed, listFingerprint: list.words.fingerprint, difficulty: difficulty ?? null, avoid };
  const game = newGame(entry, { ...setup, dodging });
  return counted(game, rivalsIn(list, game));
}

/** The words that an evil game may swap to. None once its list has changed, so its word stays put. */
export function rivalsIn({ words }: WordList, { dodging, word }: Game): Entry[] {
  if (words.fingerprint !== dodging?.listFingerprint) return [];
  return words.ofDifficulty(dodging.difficulty).ofLength(graphemes(word).length).sample(dodging.seed);
}
