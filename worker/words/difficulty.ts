import { type Alphabet, keyOf, spell } from "./alphabet.ts";
import type { Entry, Vocabulary } from "./entries.ts";
import { languageOf } from "./languages.ts";
import { graphemes } from "./text.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface RankedEntry {
  entry: Entry;
  /** Its place in the owner's order. */
  position: number;
  spelled: string;
  slots: number;
  ease: number;
}

/**
 * Easiest first: a word is easy when it has many distinct letters and they are common in this list.
 * The result does not depend on the order of the entries.
 */
export function rankByEase({ alphabet, entries }: Vocabulary): RankedEntry[] {
  const indexOfKey = keyIndexer(alphabet);
  const uses = new Array<number>(alphabet.keys.length).fill(0);

  const ranked = entries.map((entry, position) => {
    const spelled = spell(entry.word, alphabet.language);
    const slots = graphemes(spelled);
    for (const slot of slots) {
      const key = indexOfKey(slot);
      if (key >= 0) uses[key] = (uses[key] ?? 0) + 1;
    }
    return { entry, position, spelled, slots: slots.length, ease: 0 };
  });

  const lastCountedFor = new Array<number>(uses.length).fill(-1);
  for (const item of ranked) {
    for (const slot of graphemes(item.spelled)) {
      const key = indexOfKey(slot);
      if (key < 0 || lastCountedFor[key] === item.position) continue;
      lastCountedFor[key] = item.position;
      item.ease += uses[key] ?? 0;
    }
  }
  return ranked.sort((a, b) => b.ease - a.ease || (a.spelled < b.spelled ? -1 : 1));
}

/** Looks up a grapheme's key by number, -1 for none, and remembers the answer. */
function keyIndexer({ language, keys }: Alphabet): (grapheme: string) => number {
  const known = new Map<string, number>();
  return (grapheme) => {
    let index = known.get(grapheme);
    if (index === undefined) {
      index = keys.indexOf(keyOf(grapheme, languageOf(language)) ?? "");
      known.set(grapheme, index);
    }
    return index;
  };
}
