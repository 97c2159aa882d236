import { cleanEntries } from "../words/entries.ts";
import fairWords from "./fair-words.txt";
import { entriesOf, SOURCES } from "./shipped-files.ts";
import { type ListSummary, WordList } from "./word-list.ts";

export const SHIPPED: readonly ListSummary[] = Array.from(SOURCES, ([id, source]) => {
  return { id, title: source.title, language: source.language, size: entriesOf(source).length };
});

const prepared = new Map<string, WordList>();

/** The bundled copy of a shipped list. */
export function shippedList(id: string): WordList | undefined {
  const source = SOURCES.get(id);
  if (source && !prepared.has(id)) {
    const { title, language } = source;
    const vocabulary = { ...cleanEntries(entriesOf(source), language), clueLanguage: language };
    prepared.set(id, WordList.of(vocabulary, { title, origin: "shipped" }));
  }
  return prepared.get(id);
}

/** The places in a list of the default list's words whose par is 1 to 4. A test works them out again from the review. */
export function fairPlacesIn({ words }: WordList): number[] {
  const fair = new Set(fairWords.split(/\s+/));
  return words
    .asText()
    .split("\n")
    .flatMap((word, place) => (fair.has(word) ? place : []));
}
