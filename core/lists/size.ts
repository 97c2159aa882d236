import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import { type Reading, wordFileOf } from "../reader/read.ts";
import { byteLength, countOf } from "../words/text.ts";

/** A visitor's list is measured as exported, so that an export can always be sent back. */
export function checkSharedSize(reading: Reading): void {
  const bytes = byteLength(JSON.stringify(wordFileOf(reading)));
  check("A shared list", LIMITS.sharedList, reading.entries.length, bytes);
}

/** An operator's list is measured as a plain file of `word⇥clue` lines. */
export function checkOperatorSize({ entries }: Reading): void {
  const bytes = entries.reduce((sum, { word, clue }) => sum + byteLength(clue ? `${word}\t${clue}` : word) + 1, 0);
  check("A list", LIMITS.operatorList, entries.length, bytes);
}

function check(what: string, most: { entries: number; bytes: number }, entries: number, bytes: number): void {
  if (entries <= most.entries && bytes <= most.bytes) return;
  const [limit, actual] =
    entries > most.entries
      ? [countOf(most.entries, "entry", "entries"), countOf(entries, "entry", "entries")]
      : [countOf(most.bytes, "byte"), countOf(bytes, "byte")];
  throw new Refusal("too_large", `${what} holds at most ${limit}, and this one has ${actual}. Split it.`);
}
