import leven from "leven";
import type { Entry } from "../words/entries.ts";

/** With more of a pupil's words gone than this, the list was rewritten, and a likeness is only chance. */
const MOST_CORRECTIONS = 5;
/** In shorter words, two changed letters make another word too easily: BEAR, DEER. */
const LENGTH_FOR_TWO_SLIPS = 6;

/**
 * For each word that was played, the entry that it is in the list now: itself, or its corrected spelling.
 * In doubt there is none, since playing a word twice does less harm than missing one. All words are spelled.
 */
export function findInList(played: readonly Entry[], list: readonly Entry[]): (Entry | undefined)[] {
  const byWord = new Map(list.map((entry) => [entry.word, entry]));
  const gone = played.filter(({ word }) => !byWord.has(word));

  function correctionOf(old: Entry): Entry | undefined {
    if (gone.length > MOST_CORRECTIONS) return undefined;
    const likely = list.filter((entry) => cluesAgree(old, entry) && isSlipFor(old.word, entry.word));
    return likely.length === 1 ? likely[0] : undefined;
  }
  return played.map((entry) => byWord.get(entry.word) ?? correctionOf(entry));
}

function cluesAgree(one: Entry, other: Entry): boolean {
  return !one.clue || !other.clue || one.clue === other.clue;
}

function isSlipFor(typed: string, meant: string): boolean {
  const edits = leven(typed, meant, { maxDistance: 3 });
  if (edits !== 2) return edits < 2;
  // Swapping two letters is one slip, but two edits.
  const sorted = (word: string): string => [...word].sort().join("");
  return meant.length >= LENGTH_FOR_TWO_SLIPS || sorted(typed) === sorted(meant);
}
