import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { StartOptions } from "../contract/requests.ts";
import type { Languages } from "../reader/language.ts";
import { clearLanguageOfClues, languageOfWords } from "../reader/language.ts";
import { cleanEntries, numbered } from "../words/entries.ts";
import { shippedLexicon } from "./shipped-files.ts";
import { WordList } from "./word-list.ts";

/** A list that came with a request, and is stored nowhere. */
export function inlineList(words: NonNullable<StartOptions["words"]>, stated: Languages = {}): WordList {
  const most = LIMITS.inlineWords;
  if (words.length === 0) throw new Refusal({ reason: "no_entries" });
  if (words.length > most) throw new Refusal({ reason: "too_many_entries", field: "words", most });
  const entries = words.map((item) => (typeof item === "string" ? { word: item } : item));
  const [candidates, lexicon] = [numbered(entries), shippedLexicon()];
  const cleaned = cleanEntries(candidates, stated.language ?? languageOfWords(candidates, { lexicon }).likely[0]);
  cleaned.clueLanguage = stated.clueLanguage ?? clearLanguageOfClues(cleaned.entries, { lexicon });
  const [unplayable] = cleaned.skipped;
  if (unplayable) throw new Refusal({ reason: "unplayable_entry", position: unplayable.line, fault: unplayable.fault });
  return WordList.of(cleaned, { title: "", origin: "visitor" });
}
