import { type Alphabet, keyOf, spell } from "../languages/alphabet.ts";
import { languageOf } from "../languages/languages.ts";
import type { Entry, Vocabulary } from "./entries.ts";
import { indexable } from "./text.ts";

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface RankedEntry {
  entry: Entry;
  /** Its place in the owner's order. */
  position: number;
  spelled: string;
  slots: ArrayLike<string>;
  ease: number;
}

interface Usage {
  count: number;
  /** The word that it was last added to, so that a word's repeated letter adds nothing. */
  addedTo?: RankedEntry;
}

/**
 * Easiest first: a word is easy when it has many distinct letters and they are common in this list.
 * The result does not depend on the order of the entries.
 */
export function rankByEase({ alphabet, entries }: Vocabulary): RankedEntry[] {
  const ranked = entries.map((entry, position): RankedEntry => {
    const spelled = spell(entry.word, alphabet.language);
    return { entry, position, spelled, slots: indexable(spelled), ease: 0 };
  });

  const usages = countKeys(ranked, alphabet);
  for (const item of ranked) {
    for (let at = 0; at < item.slots.length; at++) {
      const usage = usages.get(item.slots[at] as string);
      if (!usage || usage.addedTo === item) continue;
      usage.addedTo = item;
      item.ease += usage.count;
    }
  }
  return ranked.sort((a, b) => b.ease - a.ease || (a.spelled < b.spelled ? -1 : 1));
}

/** For each grapheme, how much its key is used; É and E share one count. Null for spaces and marks. */
function countKeys(words: RankedEntry[], { language, keys }: Alphabet): Map<string, Usage | null> {
  const usages = new Map<string, Usage | null>(keys.map((key) => [key, { count: 0, addedTo: undefined }]));
  for (const { slots } of words) {
    for (let at = 0; at < slots.length; at++) {
      const slot = slots[at] as string;
      let usage = usages.get(slot);
      if (usage === undefined) {
        usage = usages.get(keyOf(slot, languageOf(language)) ?? "") ?? null;
        usages.set(slot, usage);
      }
      if (usage) usage.count++;
    }
  }
  return usages;
}
