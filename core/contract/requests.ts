import * as v from "valibot";
import { HOME_LIMITS, LIMITS } from "../base/limits.ts";
import { isRealDate } from "../base/time.ts";
import { DIFFICULTIES } from "../words/difficulty.ts";
import { conflictInSource, InlineEntry, MANNER, oneOf, Text, WORD_SOURCE, wholeNumber } from "./fields.ts";
import { DEFAULT_MODE, HINT_KINDS, MODE_TRAITS, MODES } from "./names.ts";

const Token = v.pipe(Text, v.description("The newest token of a game. Opaque."));
const DATE = "must be a real date, as YYYY-MM-DD";

const Finished = v.pipe(
  v.array(Text, "must be an array"),
  v.description("For a lesson: the words played so far, which are not dealt again, even if the list has changed."),
);

const LessonTag = v.pipe(
  Text,
  v.maxLength(1000, "must be the tag of a reply's lesson"),
  v.description("With finished: the last reply's lesson.tag, to learn what an edit of the list has changed."),
);

const StartOptions = v.strictObject({
  mode: v.optional(oneOf(MODES), DEFAULT_MODE),
  ...WORD_SOURCE,
  ...MANNER,
  maxMisses: v.optional(
    v.pipe(
      wholeNumber(1, LIMITS.maxMisses),
      v.description("7 by default, or 2 in Spell it and Unscramble. Not for Guess the Word."),
    ),
  ),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  daily: v.optional(
    v.pipe(Text, v.isoDate(DATE), v.check(isRealDate, DATE), v.description("The player's own date, for its word.")),
  ),
  previous: v.optional(v.pipe(Text, v.description("The last game's token, so that no word returns early."))),
  finished: v.optional(Finished),
  lesson: v.optional(LessonTag),
  clue: v.optional(v.pipe(oneOf(["shown"]), v.description("Shows the clue from the start, as a hint would."))),
});

export type StartOptions = v.InferOutput<typeof StartOptions>;

function conflictIn(options: StartOptions): string | undefined {
  const { mode, words, maxMisses, difficulty, daily, previous, finished, clue } = options;
  const ofSource = conflictInSource(options);
  if (ofSource) return ofSource;
  const { title, usualMisses, keepsItsWord, isPrompted } = MODE_TRAITS[mode];
  if (!usualMisses && maxMisses) return `${title} has no "maxMisses".`;
  if (!isPrompted && (options.prompt || options.capitals))
    return `${title} has no "${options.prompt ? "prompt" : "capitals"}".`;
  if (!keepsItsWord) {
    if (words) return `${title} needs a "list", not "words".`;
    if (clue) return `${title} has no "clue" from the start, since a hint would fix its word.`;
    if (daily || finished) return `"${daily ? "daily" : "finished"}" does not go with ${title.toLowerCase()}.`;
  }
  if (daily && (words || difficulty || previous !== undefined)) {
    return '"daily" does not go with "words", "difficulty" or "previous".';
  }
  if (finished && (daily || previous !== undefined)) return '"finished" does not go with "daily" or "previous".';
  return undefined;
}

export const StartRequest = v.pipe(
  StartOptions,
  v.check(
    (options) => !conflictIn(options),
    ({ input }) => conflictIn(input) ?? "",
  ),
);

export const TokenRequest = v.strictObject({ token: Token });

export const GuessRequest = v.pipe(
  v.strictObject({
    token: Token,
    letter: v.optional(Text),
    word: v.optional(v.pipe(Text, v.description("The whole word. In Guess the Word, an empty one passes."))),
  }),
  v.check(({ letter, word }) => (letter === undefined) !== (word === undefined), 'Send one of "letter" and "word".'),
);

export const RefreshRequest = v.strictObject({
  token: Token,
  finished: v.optional(
    v.pipe(
      Finished,
      v.description("For a game dealt with this option: the words before it. Without it, the game stays as it is."),
    ),
  ),
  lesson: v.optional(LessonTag),
  difficulty: v.optional(
    v.pipe(oneOf(DIFFICULTIES), v.description("With finished: the one that the game was dealt with.")),
  ),
});

export type RefreshOptions = Omit<v.InferOutput<typeof RefreshRequest>, "token">;

export const HintRequest = v.strictObject({ token: Token, kind: oneOf(HINT_KINDS) });

const Sealed = v.pipe(
  Text,
  v.maxLength(HOME_LIMITS.sealedLength, `holds at most ${HOME_LIMITS.sealedLength} characters`),
  v.description("Text that the client has encrypted."),
);

export const NewHomeRequest = v.strictObject({
  key: v.pipe(Text, v.regex(/^[\w-]{22,200}$/, "must be 22 to 200 random URL-safe characters")),
  sealed: Sealed,
});
export const HomeRequest = v.strictObject({ revision: wholeNumber(1, 2 ** 31), sealed: Sealed });

/** A word file as a program would send it. It is for the OpenAPI file alone: the reader takes this and much else. */
export const WordFileRequest = v.object({
  title: v.optional(Text),
  language: v.optional(v.pipe(Text, v.description("A BCP 47 tag. Detected by default."))),
  clueLanguage: v.optional(v.pipe(Text, v.description("The clues' tag."))),
  words: v.array(InlineEntry),
});

export type StartRequest = v.InferInput<typeof StartRequest>;
