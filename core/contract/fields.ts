import * as v from "valibot";
import { LIMITS } from "../base/limits.ts";
import { LANGUAGE_TAG } from "../languages/languages.ts";
import { PROMPT_KINDS } from "./names.ts";

// What the schemas of games and of rooms are both made from.

export const Text = v.string("must be a string");
export const MaybeText = v.nullable(v.string());
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const NOT_A_TAG = "must be a language tag such as en or pt-BR";
export const LanguageTag = v.pipe(v.string(NOT_A_TAG), v.regex(LANGUAGE_TAG, NOT_A_TAG));

export const ListSummarySchema = v.object({
  id: v.string(),
  title: v.string(),
  language: v.string(),
  size: v.number(),
});

export function oneOf<const Options extends readonly string[]>(options: Options): v.PicklistSchema<Options, string> {
  return v.picklist(options, `must be one of: ${options.join(", ")}`);
}

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const rule = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

export const InlineEntry = v.union(
  [Text, v.strictObject({ word: Text, clue: v.nullish(Text) })],
  'must be a string, or an object with "word" and perhaps "clue"',
);

export const Flag = v.boolean("must be true or false");

/** How a word is asked for. */
export const MANNER = {
  prompt: v.optional(v.pipe(oneOf(PROMPT_KINDS), v.description('For Spell it; "clue" by default.'))),
  capitals: v.optional(v.pipe(Flag, v.description("For Spell it: whether capitals count. False by default."))),
  reverse: v.optional(v.pipe(Flag, v.description("Shows the word, and asks for its clue. False by default."))),
};
export type Manner = v.InferOutput<v.ObjectSchema<typeof MANNER, undefined>>;

/** The fields that say where the words come from. */
export const WORD_SOURCE = {
  list: v.optional(v.pipe(Text, v.description('A list\'s id; "english" by default.'))),
  words: v.optional(
    v.pipe(
      v.array(InlineEntry, "must be an array"),
      v.description(`In place of a list: up to ${LIMITS.inlineWords} entries, which are not stored as one.`),
    ),
  ),
  language: v.optional(v.pipe(LanguageTag, v.description("For words: a BCP 47 tag. Detected by default."))),
  clueLanguage: v.optional(
    v.pipe(LanguageTag, v.description("For words: their clues' tag. Found where that is clear.")),
  ),
};

export type WordSource = v.InferOutput<v.ObjectSchema<typeof WORD_SOURCE, undefined>>;

export function conflictInSource({ list, words, language, clueLanguage }: WordSource): string | undefined {
  if (words && list !== undefined) return 'Send "words" or "list", not both.';
  const tag = language ? "language" : clueLanguage && "clueLanguage";
  return tag && !words ? `"${tag}" goes only with "words".` : undefined;
}
