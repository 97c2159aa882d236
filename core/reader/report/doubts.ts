import { countOf } from "../../base/text.ts";
import type { LayoutName } from "../interpret/layouts/layout.ts";
import type { ReadOptions } from "../options.ts";

/** What each doubt is about. `example` shows the reading that was taken, and `other` the one that was not. */
interface Facts {
  encoding: { example: string; other: string };
  separator: { example: string; other: string };
  layout: { example: string; taken: LayoutName; other: LayoutName };
  title: { example: string; isLeftOut: boolean };
  header: { example: string; isLeftOut: boolean };
  word_column: { example: string; other: string };
  clue_column: { example: string; other: string };
  other_parts: { example: string };
  odd_entries: { examples: string[]; count: number };
  skipped_entries: { example: string; count: number };
  lost_clues: { example: string; count: number };
  language: { taken: string; other: string };
}

export type DoubtCode = keyof Facts;

/** `options` are the overrides that give the other reading. They are empty if no override does. */
export type Doubt<Code extends DoubtCode = DoubtCode> = {
  [Each in Code]: { code: Each; options: ReadOptions } & Facts[Each];
}[Code];

export type DoubtSentences<Wording = string> = { [Code in DoubtCode]: (doubt: Doubt<Code>) => Wording };

export function sentenceAbout<Code extends DoubtCode, Wording>(
  doubt: Doubt<Code>,
  sentences: DoubtSentences<Wording>,
): Wording {
  return sentences[doubt.code](doubt);
}

export const LAYOUTS_IN_WORDS: Record<LayoutName, string> = {
  lines: "one entry a line",
  spaces: "words separated by spaces",
  cells: "a word in each cell",
  categories: "a column for each category",
  labelled: "words after a label that is left out",
  columns: "one entry a row",
  pairs: "words and clues side by side",
  cards: "cards of several lines",
};

/** As the API and the command give them. */
export const DOUBTS_IN_WORDS: DoubtSentences = {
  encoding: ({ example, other }) => `The encoding is a guess: "${example}" may be "${other}".`,
  separator: ({ example, other }) => `"${example}" was taken for a word, which may be "${other}".`,
  layout: ({ taken, other }) => `This was read as ${LAYOUTS_IN_WORDS[taken]}, but may be ${LAYOUTS_IN_WORDS[other]}.`,
  title: ({ example, isLeftOut }) =>
    isLeftOut
      ? `"${example}" was taken for the title, but may be a word.`
      : `"${example}" was kept as a word, but may be the title.`,
  header: ({ example, isLeftOut }) =>
    isLeftOut
      ? `"${example}" was taken for the header, but may be words.`
      : `"${example}" was kept as words, but may be the header.`,
  word_column: ({ example, other }) =>
    `The words were taken from the column with "${example}", but may be in the one with "${other}".`,
  clue_column: ({ example, other }) =>
    `The clues were taken from the column with "${example}", but may be in the one with "${other}".`,
  other_parts: ({ example }) => `Part of the file was left out, with "${example}" in it.`,
  odd_entries: ({ examples, count }) =>
    `${countOf(count, "entry is", "entries are")} unlike the rest, such as "${examples.join('", "')}".`,
  skipped_entries: ({ example, count }) =>
    `${countOf(count, "entry", "entries")} could not be used, such as "${example}".`,
  lost_clues: ({ example, count }) =>
    `${countOf(count, "clue was", "clues were")} left out because a word came with more than it can hold, such as "${example}".`,
  language: ({ taken, other }) =>
    `These words were taken to be in "${taken}", but may be in "${other}" or another language.`,
};
