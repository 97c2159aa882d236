import { excerpt } from "../../base/text.ts";
import type { Duplicate, Skipped } from "../../words/entries.ts";
import type { Doubt } from "./doubts.ts";

/** Any list has a few page numbers or repeats. When a fifth of it goes so, the reading is more likely at fault. */
const USUAL_LOSS = 0.2;
const UNPLAYABLE_TEXT = ["no_word", "damaged", "word_too_long", "clue_too_long", "not_text"];

/** Text that was dropped on the way to `kept` entries. */
export function lossDoubts(kept: number, skipped: Skipped[], duplicates: Duplicate[]): Doubt[] {
  const isMany = ({ length }: unknown[]): boolean => length > 1 && length > (kept + length) * USUAL_LOSS;
  const withoutLetters = skipped.filter(({ fault }) => fault === "no_letters");
  const unplayable = skipped.filter(({ fault, text }) => text && UNPLAYABLE_TEXT.includes(fault));
  const lost = isMany(withoutLetters) ? [...unplayable, ...withoutLetters] : unplayable;

  const lostClues = duplicates.filter(({ clue, twin }) => clue && clue !== twin.clue);

  const doubts: Doubt[] = [];
  if (lost[0]) doubts.push({ code: "skipped_entries", example: lost[0].text, count: lost.length, options: {} });
  if (lostClues[0] && isMany(lostClues)) {
    doubts.push({ code: "lost_clues", example: excerpt(lostClues[0].word), count: lostClues.length, options: {} });
  }
  return doubts;
}
