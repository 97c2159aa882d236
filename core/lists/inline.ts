import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { StartOptions } from "../contract/requests.ts";
import { cleanEntries, numbered } from "../words/entries.ts";
import { WordList } from "./word-list.ts";

/** A list that came with a request, and is stored nowhere. */
export function inlineList(words: NonNullable<StartOptions["words"]>, language?: string): WordList {
  const most = LIMITS.inlineWords;
  if (words.length === 0) throw new Refusal({ reason: "no_entries" });
  if (words.length > most) throw new Refusal({ reason: "too_many_entries", field: "words", most });
  const entries = words.map((item) => (typeof item === "string" ? { word: item } : item));
  const cleaned = cleanEntries(numbered(entries), language);
  const [unplayable] = cleaned.skipped;
  if (unplayable) throw new Refusal({ reason: "unplayable_entry", position: unplayable.line, fault: unplayable.fault });
  return WordList.of(cleaned, { title: "", origin: "visitor" });
}
