import type { EntryFault } from "../../../../core/base/faults.ts";
import { Refusal } from "../../../../core/base/refusal.ts";
import type { Evidence, Finding } from "../../../../core/languages/find-language.ts";
import { type Languages, languageOfClues, languageOfWords } from "../../../../core/reader/language.ts";
import { cleanEntries, type Entry } from "../../../../core/words/entries.ts";
import type { Problem } from "../../../platform/api.ts";
import type { Draft } from "./draft.ts";

/** What a draft comes to. */
export interface Checked {
  words: Entry[];
  /** Why a row is not simply one more word, by its place among the draft's rows. */
  notes: Map<number, EntryFault | "repeat">;
  /** What she has said, or else what the words suggest. Clues that are only pictures have no language. */
  found: { language: Finding; clueLanguage?: Finding };
  problem?: Problem;
}

export type LanguageField = keyof Languages;

export function check(draft: Draft, evidence: Evidence): Checked {
  const rows = draft.rows.flatMap(({ word, clue, isRemoved }, line) => (isRemoved ? [] : { line, word, clue }));
  const settled = (field: LanguageField, found: Finding): Finding =>
    draft[field] ? { likely: [draft[field]], isClear: true } : found;
  const language = settled("language", languageOfWords(rows, { ...evidence, earlier: draft.base?.language }));
  const ofClues = languageOfClues(rows, { ...evidence, earlier: draft.base?.clueLanguage });
  const found = { language, clueLanguage: ofClues && settled("clueLanguage", ofClues) };
  try {
    const { entries, skipped, duplicates } = cleanEntries(rows, language.likely[0]);
    const notes: Checked["notes"] = new Map(skipped.map(({ line, fault }) => [line, fault]));
    for (const { line } of duplicates) notes.set(line, "repeat");
    return { words: entries, notes, found };
  } catch (error) {
    return { words: [], notes: new Map(), found, problem: problemIn(error) };
  }
}

export function problemIn(error: unknown): Problem {
  return error instanceof Refusal ? error.params : { reason: "reader_failed" };
}
