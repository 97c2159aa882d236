import { hashText, mix } from "../../base/chance.ts";
import { graphemes } from "../../base/text.ts";
import { spell } from "../../languages/alphabet.ts";
import { hasLetter } from "../../languages/letters.ts";
import { formsOf } from "../../words/forms.ts";
import { rudeRunsIn } from "../../words/rude.ts";
import { cardAt } from "../deck.ts";
import { readWord } from "../guess.ts";
import { shownWith } from "../letters.ts";
import type { Rules } from "../rules.ts";
import { type GameState, guessesIn } from "../state.ts";
import { playWriting, sentencesInWriting, standingInWriting } from "../writing.ts";

interface Own {
  /** For each tile, its place among the word's letters. */
  order: number[];
  /** The hashes of the list's other words with the same letters, since a token has no room for the words. */
  twins: number[];
}

const MOST_TWINS = 12;
const MOST_SHUFFLES = 40;

/** The word's letters are tiles in another order. Spaces and punctuation are in place. */
export const scramble: Rules<Own> = {
  fresh(game, { seed = 0, company }) {
    const letters = lettersIn(boardOf(game).word);
    const sorted = (some: string[]): string => [...some].sort().join("");
    const twins = (company?.wordsOfLength(graphemes(game.word).length) ?? [])
      .map(({ word }) => lettersIn(spell(word, game.alphabet)))
      .filter((other) => other.length === letters.length && sorted(other) === sorted(letters))
      .map((other) => other.join(""))
      .filter((other) => other !== letters.join(""));
    return {
      order: scrambled(letters, seed, game.alphabet.language, twins),
      twins: twins.slice(0, MOST_TWINS).map((twin) => hashText(twin)),
    };
  },

  play: (game, action) =>
    playWriting(game, action, (typed) => {
      const plain = (text: string): string => lettersIn(spell(text, game.alphabet)).join("");
      const isAmong = (words: string[]): boolean => words.some((word) => plain(word) === plain(typed));
      const guess = readWord(game, typed);
      if (isAmong([...formsOf(game.spelling), ...(game.others ?? [])])) return { kind: "right-word", guess };
      if (game.own.twins.includes(hashText(plain(typed)))) return { kind: "other-word", guess };
      return { kind: isAmong(guessesIn(game.moves, "wrong-word")) ? "repeat" : "wrong-word", guess };
    }),

  standingOf: standingInWriting,

  show(game) {
    const [standing, board] = [standingInWriting(game), boardOf(game)];
    const isHidden = graphemes(board.word).map((slot) => standing.status !== "won" && hasLetter(slot));
    const letters = lettersIn(board.word);
    const tiles = game.own.order.map((place) => letters[place] as string);
    return {
      ...shownWith(
        standing,
        standing.turn ? board : game,
        { slotKeys: [], isHidden: standing.status === "won" ? [] : isHidden },
        "-",
      ),
      tiles,
    };
  },

  sentencesFor: sentencesInWriting,
};

/** Of `colour/color`, only the first is made into tiles. */
function boardOf(game: GameState): GameState {
  const [spelling = game.spelling] = formsOf(game.spelling);
  return { ...game, spelling, word: spell(spelling, game.alphabet) };
}

export function lettersIn(spelled: string): string[] {
  return graphemes(spelled).filter(hasLetter);
}

/** An order of the letters that spells neither their word, nor one of `twins`, nor anything rude, if there is one. */
export function scrambled(letters: string[], seed: number, language: string, twins: string[] = []): number[] {
  // Turning it by one changes any word but one whose letters are all alike.
  let fallback = letters.map((_, at) => (at + 1) % letters.length);
  for (let tries = 0; tries < MOST_SHUFFLES; tries++) {
    const order = letters.map((_, at) => cardAt(at, letters.length, mix(seed, tries)));
    const tiles = order.map((place) => letters[place] as string);
    const text = tiles.join("");
    if (text === letters.join("") || rudeRunsIn(tiles, language).length > 0) continue;
    if (!twins.includes(text)) return order;
    fallback = order;
  }
  return fallback;
}
