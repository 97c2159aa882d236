import type { DictionaryWord } from "./dictionary.ts";

/** The words that fit all that a player has been told so far. */
export type Candidates = readonly DictionaryWord[];

/** Those that hold this key in just the places where the answer does. */
export function afterKey(candidates: Candidates, key: string, answer: string): Candidates {
  if (!answer.includes(key)) return candidates.filter(({ keys }) => !keys.includes(key));
  return candidates.filter(({ keys }) => {
    for (let at = 0; at < answer.length; at++) if ((keys[at] === key) !== (answer[at] === key)) return false;
    return true;
  });
}

/** The keys of the reviewed languages are all in Latin-1. */
const KEY_CODES = 256;

/** For each key, how many of the words hold it. Counted in a Map, this took about half of a review's time. */
export function holdersIn(candidates: Candidates): Map<string, number> {
  const counts = new Int32Array(KEY_CODES);
  const lastCountedIn = new Int32Array(KEY_CODES).fill(-1);
  candidates.forEach(({ keys }, word) => {
    for (let at = 0; at < keys.length; at++) {
      const code = keys.charCodeAt(at);
      if (lastCountedIn[code] !== word) counts[code] = (counts[code] ?? 0) + 1;
      lastCountedIn[code] = word;
    }
  });
  const holders = new Map<string, number>();
  counts.forEach((count, code) => {
    if (count > 0) holders.set(String.fromCharCode(code), count);
  });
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
