import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import type { InlineEntry } from "../contract/requests.ts";
import { type Candidate, cleanEntries, numbered } from "../words/entries.ts";
import { WordList } from "./word-list.ts";

/** Entries that came in a request's field, before any check but of their number. */
export function candidatesIn(field: string, items: readonly InlineEntry[], most: number): Candidate[] {
  if (items.length > most) throw new Refusal({ reason: "too_many_entries", field, most });
  return numbered(items.map((item) => (typeof item === "string" ? { word: item } : item)));
}

/** A list that is stored nowhere. */
export function inlineList(words: readonly InlineEntry[], language?: string): WordList {
  if (words.length === 0) throw new Refusal({ reason: "no_entries" });
  const cleaned = cleanEntries(candidatesIn("words", words, LIMITS.inlineWords), language);
  const [unplayable] = cleaned.skipped;
  if (unplayable) throw new Refusal({ reason: "unplayable_entry", position: unplayable.line, fault: unplayable.fault });
  return WordList.of(cleaned, { title: "", origin: "visitor" });
}
