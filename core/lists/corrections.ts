import leven from "leven";
import { type Alphabet, spell } from "../languages/alphabet.ts";
import type { Entry, Vocabulary } from "../words/entries.ts";
import { withoutAccents } from "../words/text.ts";
import type { Correction } from "./format.ts";
import type { WordList } from "./word-list.ts";

/** Comparing each removed word with each added one is quadratic, and so many changes are a new list anyway. */
const MOST_COMPARED = 50;
const MOST_KEPT = 200;
/** In shorter words, two changed letters make another word too easily: BEAR, DEER. */
const LENGTH_FOR_TWO_SLIPS = 6;

/**
 * Which words an edit has respelled, together with those of earlier edits. Only now can that be told: later,
 * a removed TUESDAY would look like a misspelling of the THURSDAY that was always there.
 */
export function correctionsAfter(before: WordList, { entries, alphabet }: Vocabulary): Correction[] {
  const old = spelledEntries(before.words.all(), before.alphabet);
  const now = spelledEntries(entries, alphabet);
  const [oldWords, words] = [wordsOf(old), wordsOf(now)];
  const removed = old.filter(({ word }) => !words.has(word));
  const added = now.filter(({ word }) => !oldWords.has(word));
  const latest = new Map(pairUp(removed, added, old.length));

  const earlier = before.corrections.map(([was, word]): Correction => [was, latest.get(word) ?? word]);
  return [...earlier, ...latest].filter(([was, word]) => !words.has(was) && words.has(word)).slice(-MOST_KEPT);
}

export function spelledEntries(entries: readonly Entry[], alphabet: Alphabet): Entry[] {
  return entries.map(({ word, clue }) => ({ word: spell(word, alphabet), clue }));
}

function wordsOf(entries: Entry[]): Set<string> {
  return new Set(entries.map(({ word }) => word));
}

/** In doubt a word has no correction, since playing a word twice does less harm than missing one. */
function pairUp(removed: Entry[], added: Entry[], listSize: number): Correction[] {
  if (Math.max(removed.length, added.length) > MOST_COMPARED) return [];
  // When most of a list is replaced, CAT and CAP are only alike by chance.
  const slipsCount = removed.length === 1 || removed.length * 2 <= listSize;
  return removed.flatMap((old): Correction[] => {
    const isSameWord = ({ word }: Entry): boolean =>
      isFullerForm(old.word, word) || (slipsCount && isSlip(old.word, word));
    const [only, other] = added.filter((entry) => isSameWord(entry) && cluesAgree(old, entry));
    return only && !other ? [[old.word, only.word]] : [];
  });
}

function cluesAgree({ clue }: Entry, other: Entry): boolean {
  return !clue || !other.clue || isSlip(clue.toLowerCase(), other.clue.toLowerCase());
}

/** The same but for its accents, or with a word such as an article in front. */
function isFullerForm(was: string, word: string): boolean {
  return ` ${withoutAccents(word)}`.endsWith(` ${withoutAccents(was)}`);
}

function isSlip(was: string, word: string): boolean {
  const edits = leven(was, word, { maxDistance: 3 });
  if (edits !== 2) return edits < 2;
  // Swapping two letters is one slip, but two edits.
  const sorted = (text: string): string => [...text].sort().join("");
  return word.length >= LENGTH_FOR_TWO_SLIPS || sorted(was) === sorted(word);
}
