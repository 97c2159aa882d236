import * as v from "valibot";
import { LANGUAGE_TAG } from "../languages/languages.ts";

const fromText = (least: number, message: string) =>
  v.pipe(v.string(message), v.regex(/^\d{1,4}$/, message), v.transform(Number), v.minValue(least, message));

const NOT_A_TAG = "must be a language tag such as en or pt-BR";
export const LanguageTag = v.pipe(v.string(NOT_A_TAG), v.regex(LANGUAGE_TAG, NOT_A_TAG));

/** What a person may say about a file, as text: a query string, command-line flags or a form. */
export const ReadOptionsSchema = v.strictObject({
  title: v.optional(v.pipe(v.string(), v.description("The list's title."))),
  language: v.optional(v.pipe(LanguageTag, v.description("A BCP 47 tag. Detected from the letters by default."))),
  split: v.optional(
    v.pipe(
      v.picklist(["lines", "spaces", "cells"], "must be lines, spaces or cells"),
      v.description("Make every line, every run between spaces, or every cell an entry."),
    ),
  ),
  column: v.optional(v.pipe(fromText(1, "must be a number from 1"), v.description("The words' column, from 1."))),
  clueColumn: v.optional(
    v.pipe(fromText(0, "must be a number, 0 for none"), v.description("The clues' column, from 1; 0 for none.")),
  ),
  header: v.optional(
    v.pipe(
      v.picklist(["true", "false"], "must be true or false"),
      v.transform((answer) => answer === "true"),
      v.description("Whether the first row names the columns."),
    ),
  ),
  encoding: v.optional(v.pipe(v.string(), v.description("An encoding's name, such as windows-1251."))),
});

export type ReadOptions = v.InferOutput<typeof ReadOptionsSchema>;
