import { mix, shuffled } from "../base/chance.ts";
import { type Alphabet, spell } from "../languages/alphabet.ts";
import type { Entry } from "../words/entries.ts";

/** Distinct words to draw from. Equal fingerprints mean the same words in the same places. */
export interface Pile {
  fingerprint: number;
  alphabet: Alphabet;
  size: number;
  at(index: number): Entry;
}

/** A place in a shuffle of a pile. `position` counts from 1. */
export interface Deck {
  fingerprint: number;
  seed: number;
  position: number;
  size: number;
}

/** The next word of the last game's deck, or the first of a new one. Never the last word again, if there is another. */
export function draw(
  pile: Pile,
  seed: number,
  last?: { word: string; deck: Deck | null },
): { entry: Entry; deck: Deck } {
  const { fingerprint, size } = pile;
  if (last?.deck?.fingerprint === fingerprint && last.deck.size === size && last.deck.position < size) {
    return topOf(pile, { ...last.deck, position: last.deck.position + 1 });
  }
  for (let tries = 0; ; tries++) {
    const drawn = topOf(pile, { fingerprint, seed: mix(seed, tries), position: 1, size });
    // The bound is for a damaged list that holds one word many times.
    if (size === 1 || tries === 100 || spell(drawn.entry.word, pile.alphabet) !== last?.word) return drawn;
  }
}

function topOf(pile: Pile, deck: Deck): { entry: Entry; deck: Deck } {
  return { entry: pile.at(cardAt(deck.position - 1, deck.size, deck.seed)), deck };
}

/** The index that a seed's shuffle puts at a place, both counted from 0. */
export function cardAt(place: number, size: number, seed: number): number {
  return shuffled(place, size, (round, value) => mix(mix(seed, round), value));
}
