import { keyOf, spell } from "../languages/alphabet.ts";
import { languageOf } from "../languages/languages.ts";
import type { Entry, Vocabulary } from "./entries.ts";
import { graphemes } from "./text.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface RankedEntry {
  entry: Entry;
  /** Its place in the owner's order. */
  position: number;
  spelled: string;
  slotCount: number;
  ease: number;
}

/**
 * Easiest first: a word is easy when it has many distinct letters and they are common in this list.
 * The result does not depend on the order of the entries.
 */
export function rankByEase({ alphabet, entries }: Vocabulary): RankedEntry[] {
  const keysIn = keyFinder(alphabet.language);
  const spellings = entries.map(({ word }) => spell(word, alphabet.language));

  const uses = new Map<string | null, number>();
  for (const spelled of spellings) {
    for (const key of keysIn(spelled)) uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  // Spaces and marks have no key, and make no word easier.
  uses.delete(null);

  const ranked = entries.map((entry, position): RankedEntry => {
    const spelled = spellings[position] ?? "";
    const keys = keysIn(spelled);
    const distinct = keys.filter((key, at) => keys.indexOf(key) === at);
    const ease = distinct.reduce((sum, key) => sum + (uses.get(key) ?? 0), 0);
    return { entry, position, spelled, slotCount: keys.length, ease };
  });
  return ranked.sort((a, b) => b.ease - a.ease || (a.spelled < b.spelled ? -1 : 1));
}

/** Like `keysOf`, but it works each distinct letter out once: a list has few of them, and accents are slow to fold. */
function keyFinder(languageTag: string): (spelled: string) => (string | null)[] {
  const language = languageOf(languageTag);
  const known = new Map<string, string | null>();
  function keyFor(slot: string): string | null {
    let key = known.get(slot);
    if (key === undefined) {
      key = keyOf(slot, language);
      known.set(slot, key);
    }
    return key;
  }
  return (spelled) => graphemes(spelled).map(keyFor);
}
