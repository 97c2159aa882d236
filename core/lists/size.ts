import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { byteLength } from "../base/text.ts";
import { type Reading, wordFileOf } from "../reader/read.ts";

interface Size {
  entries: number;
  bytes: number;
}

/** A visitor's list is measured as exported, so that an export can always be sent back. */
export function checkSharedSize(reading: Reading): void {
  const bytes = byteLength(JSON.stringify(wordFileOf(reading)));
  check({ entries: reading.entries.length, bytes }, LIMITS.sharedList, true);
}

/** An operator's list is measured as a plain file of `word⇥clue` lines. */
export function checkOperatorSize({ entries }: Reading): void {
  const bytes = entries.reduce((sum, { word, clue }) => sum + byteLength(clue ? `${word}\t${clue}` : word) + 1, 0);
  check({ entries: entries.length, bytes }, LIMITS.operatorList, false);
}

function check(size: Size, most: Size, isShared: boolean): void {
  for (const unit of ["entries", "bytes"] as const) {
    if (size[unit] > most[unit])
      throw new Refusal({ reason: "list_too_large", isShared, unit, most: most[unit], actual: size[unit] });
  }
}
