/*
 * The words of one language and one length, as a file. A line is a word written in its keys, so ÉLÈVE is ELEVE.
 * A word from a shipped list has a space and its own spelling after that, and only such a word is ever shown.
 */

export const REVIEWED_LANGUAGES = ["en", "es", "fr", "de", "pt"] as const;
export const REVIEWED_LENGTHS = { least: 2, most: 20 };

/** Tells a dictionary from whatever else a network may answer with, such as a Wi-Fi login page. */
const FIRST_LINE = "#hangword-dictionary 1";

export interface DictionaryWord {
  keys: string;
  /** Only for a word that is fit to show a child. */
  example?: string;
}

export function dictionaryPath(language: string, length: number): string {
  return `dictionaries/${language}/${length}.txt`;
}

export function dictionaryText(words: readonly DictionaryWord[]): string {
  const lines = words.map(({ keys, example }) => (example ? `${keys} ${example}` : keys));
  return [FIRST_LINE, ...lines.sort()].join("\n");
}

export function readDictionary(text: string): DictionaryWord[] | undefined {
  const [first, ...lines] = text.split("\n");
  if (first !== FIRST_LINE) return undefined;
  return lines.map((line) => {
    const space = line.indexOf(" ");
    return space < 0 ? { keys: line } : { keys: line.slice(0, space), example: line.slice(space + 1) };
  });
}
