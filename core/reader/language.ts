import { sampleOf, shareOf } from "../base/sample.ts";
import { languageOf } from "../languages/languages.ts";
import { type Entry, languageOfEntries } from "../words/entries.ts";
import { meaningOf } from "./column-names.ts";
import type { Grid } from "./interpret/interpret.ts";
import type { Table } from "./tabulate/table.ts";

/** The list that a file replaces. */
export interface Earlier {
  title: string;
  language: string;
  /** A sample is enough. */
  words: Entry[];
}

/** The language that the file states for its words, or that their column is named for. */
export function statedLanguage({ languages }: Table, { names, roles }: Grid): string | undefined {
  return languages?.[roles.word] ?? meaningOf(names?.[roles.word] ?? "")?.language;
}

/** A heading such as `palabra` is in the words' language more often than not, so it counts as three hints. */
export function hintsIn({ names, roles: { word, clue = -1 } }: Grid): string[] {
  return [word, word, word, clue].flatMap((column) => meaningOf(names?.[column] ?? "")?.writtenIn ?? []);
}

/** A list keeps its language, unless its old words suited that and its new ones plainly do not. */
export function languageAfter(earlier: Omit<Earlier, "title">, entries: readonly Entry[]): string {
  const found = ruledOutFor(earlier.language, entries);
  return found && !ruledOutFor(earlier.language, earlier.words) ? found : earlier.language;
}

/** The language that these entries look like, if they have letters of that one which this one lacks. */
function ruledOutFor(tag: string, entries: readonly Entry[]): string | undefined {
  const language = languageOf(tag);
  const found = languageOfEntries(entries, [tag]);
  if (!language || found === "und" || languageOf(found) === language) return undefined;

  const words = sampleOf(entries, 400).map(({ word }) => word.toLowerCase());
  if (shareOf(words, (word) => language.script.test(word)) < 0.5) return found;
  const isForeign = (letter: string): boolean => letter > "z" && language.letters?.includes(letter) === false;
  return found !== "en" && words.some((word) => word.match(/\p{Ll}|\p{Lo}/gu)?.some(isForeign)) ? found : undefined;
}
