import { sampleOf } from "../base/sample.ts";
import { detectLanguage } from "../languages/detect-language.ts";
import { type Evidence, type Finding, findLanguage } from "../languages/find-language.ts";
import type { Entry } from "../words/entries.ts";
import { meaningOf } from "./column-names.ts";
import type { Grid } from "./interpret/interpret.ts";
import type { Table } from "./tabulate/table.ts";

export interface Languages {
  language?: string;
  clueLanguage?: string;
}

/** The languages that the file states, or that its columns are named for. */
export function statedLanguages({ languages, clueLanguage }: Table, { names, roles }: Grid): Languages {
  const ofColumn = (at = -1): string | undefined => languages?.[at] ?? meaningOf(names?.[at] ?? "")?.language;
  if (roles.word === 1 && clueLanguage) return { language: clueLanguage, clueLanguage: ofColumn(roles.clue) };
  return { language: ofColumn(roles.word), clueLanguage: clueLanguage ?? ofColumn(roles.clue) };
}

/** A heading such as `palabra` is in the words' language more often than not, so it counts as three hints. */
export function hintsIn({ names, roles: { word, clue = -1 } }: Grid): string[] {
  return [word, word, word, clue].flatMap((column) => meaningOf(names?.[column] ?? "")?.writtenIn ?? []);
}

const SAMPLE_ENTRIES = 200;

/** The clues' language is only a hint, since they may be translations. */
export function languageOfWords(entries: readonly Entry[], { hints = [], ...evidence }: Evidence): Finding {
  const sample = sampleOf(entries, SAMPLE_ENTRIES);
  const clues = cluesIn(sample);
  const words = sample.map(({ word }) => word);
  return findLanguage(words, { ...evidence, hints: clues.length > 0 ? [...hints, detectLanguage(clues)] : hints });
}

/** Undefined if no clue has words. */
export function languageOfClues(entries: readonly Entry[], evidence: Evidence): Finding | undefined {
  const clues = cluesIn(sampleOf(entries, SAMPLE_ENTRIES));
  return clues.length > 0 ? findLanguage(clues, evidence) : undefined;
}

/** A voice in the wrong language would teach a wrong sound, so a guess is not recorded. */
export function clearLanguageOfClues(entries: readonly Entry[], evidence: Evidence): string | undefined {
  const found = languageOfClues(entries, evidence);
  return found?.isClear || found?.likely[0] === evidence.earlier ? found?.likely[0] : undefined;
}

function cluesIn(entries: Entry[]): string[] {
  return sampleOf(
    entries.flatMap(({ clue }) => (clue && /\p{L}/u.test(clue) ? clue : [])),
    20,
  );
}
