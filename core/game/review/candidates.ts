import type { DictionaryWord } from "./dictionary.ts";

/** The words that fit all that a player has been told so far. */
export type Candidates = readonly DictionaryWord[];

/** Those that hold this key in just the places where the answer does. */
export function afterKey(candidates: Candidates, key: string, answer: string): Candidates {
  return candidates.filter(({ keys }) => {
    for (let at = 0; at < answer.length; at++) if ((keys[at] === key) !== (answer[at] === key)) return false;
    return true;
  });
}

/** For each key, how many of the words hold it. */
export function holdersIn(candidates: Candidates): Map<string, number> {
  const holders = new Map<string, number>();
  for (const { keys } of candidates) {
    for (let at = 0; at < keys.length; at++) {
      const key = keys.charAt(at);
      if (keys.indexOf(key) === at) holders.set(key, (holders.get(key) ?? 0) + 1);
    }
  }
  return holders;
}

/** Every key, from the one that most of these words hold. */
export function commonestFirst(words: Candidates): string[] {
  return [...holdersIn(words)]
    .sort(([a, aCount], [b, bCount]) => bCount - aCount || (a < b ? -1 : 1))
    .map(([key]) => key);
}

/** The key that the most candidates hold. A tie goes to the one that comes first in `untried`. */
export function safestOf(untried: readonly string[], holders: Map<string, number>): string {
  return untried.reduce((best, key) => ((holders.get(key) ?? 0) > (holders.get(best) ?? 0) ? key : best));
}
