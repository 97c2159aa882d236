import * as v from "valibot";
import { LanguageTag } from "../contract/fields.ts";
import { LAYOUT_NAMES } from "./interpret/layouts/layout.ts";

const columnNumber = (least: number, message: string, description: string) =>
  v.optional(
    v.pipe(
      v.string(message),
      v.regex(/^\d{1,4}$/, message),
      v.transform(Number),
      v.minValue(least, message),
      v.description(description),
    ),
  );

const yesOrNo = (description: string) =>
  v.optional(
    v.pipe(
      v.picklist(["true", "false"], "must be true or false"),
      v.transform((answer) => answer === "true"),
      v.description(description),
    ),
  );

/** What a person may say about a file, as text: a query string, command-line flags or a form. */
export const ReadOptionsSchema = v.strictObject({
  title: v.optional(v.pipe(v.string(), v.description("The list's title."))),
  language: v.optional(v.pipe(LanguageTag, v.description("A BCP 47 tag. Found from the words by default."))),
  clueLanguage: v.optional(v.pipe(LanguageTag, v.description("The clues' tag. Found from them where that is clear."))),
  split: v.optional(
    v.pipe(
      v.picklist(LAYOUT_NAMES, `must be one of: ${LAYOUT_NAMES.join(", ")}`),
      v.description("The layout. With lines, spaces or cells, every line, run between spaces, or cell is an entry."),
    ),
  ),
  separator: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^.{1,20}$/, "must be 1 to 20 characters"),
      v.description("What stands between cells: the text itself, or a name such as tab, colon, dash or space."),
    ),
  ),
  column: columnNumber(1, "must be a number from 1", "The words' column, from 1."),
  clueColumn: columnNumber(0, "must be a number, 0 for none", "The clues' column, from 1; 0 for none."),
  emojiColumn: columnNumber(0, "must be a number, 0 for none", "The column that starts each clue, from 1; 0 for none."),
  header: yesOrNo("Whether the first row, after any title, names the columns."),
  titleRow: yesOrNo("Whether the first row is the list's title."),
  skipLines: v.optional(
    v.pipe(
      v.string(),
      v.regex(/^\d{1,7}(?:,\d{1,7})*$/, "must be line numbers, such as 3,17"),
      v.description("Lines to leave out, such as 3,17."),
    ),
  ),
  sheet: v.optional(
    v.pipe(
      v.string(),
      v.description("A workbook's sheet, by its name or its number from 1. The active one by default."),
    ),
  ),
  allParts: yesOrNo("Whether to read every sheet of a workbook, or all of a document."),
  encoding: v.optional(v.pipe(v.string(), v.description("An encoding's name, such as windows-1251."))),
});

export type ReadOptions = v.InferOutput<typeof ReadOptionsSchema>;

export const ReplaceOptionsSchema = v.strictObject({
  ...ReadOptionsSchema.entries,
  revision: v.optional(v.pipe(v.string(), v.description("Refuse with edit_conflict unless this is still the list's."))),
});
