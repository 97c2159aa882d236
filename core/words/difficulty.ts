import { graphemes } from "../base/text.ts";
import { type Alphabet, keyOf, spell } from "../languages/alphabet.ts";
import type { Entry, Vocabulary } from "./entries.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

interface CountedKey {
  /** How many slots of the whole list it uncovers. */
  uses: number;
}

export interface RankedEntry {
  entry: Entry;
  /** Its place in the owner's order. */
  position: number;
  spelled: string;
  /** One for each slot. */
  keys: (CountedKey | null)[];
  ease: number;
}

/**
 * Easiest first: a word is easy when it has many distinct letters and they are common in this list.
 * The result does not depend on the order of the entries.
 */
export function rankByEase({ alphabet, entries }: Vocabulary): RankedEntry[] {
  const keysIn = keyFinder(alphabet);
  const words = entries.map((entry, position) => {
    const spelled = spell(entry.word, alphabet);
    return { entry, position, spelled, keys: keysIn(spelled), ease: 0 };
  });

  // Spaces and marks have no key, and make no word easier.
  for (const { keys } of words) {
    for (const key of keys) if (key) key.uses++;
  }
  for (const word of words) {
    word.keys.forEach((key, at) => {
      const isFirstOfItsKind = word.keys.indexOf(key) === at;
      if (key && isFirstOfItsKind) word.ease += key.uses;
    });
  }
  return words.sort((a, b) => b.ease - a.ease || (a.spelled < b.spelled ? -1 : 1));
}

/** Like `keysOf`, but all slots of one key share a counter. Each distinct letter is folded once, since that is slow. */
function keyFinder(alphabet: Alphabet): (spelled: string) => (CountedKey | null)[] {
  const byKey = new Map<string, CountedKey>();
  const bySlot = new Map<string, CountedKey | null>();

  function find(slot: string): CountedKey | null {
    const key = keyOf(slot, alphabet);
    const counted = key === null ? null : (byKey.get(key) ?? { uses: 0 });
    if (key && counted) byKey.set(key, counted);
    bySlot.set(slot, counted);
    return counted;
  }
  return (spelled) => graphemes(spelled).map((slot) => bySlot.get(slot) ?? find(slot));
}
