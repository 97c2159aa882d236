import * as v from "valibot";
import { MODES } from "../game/game.ts";
import { HINT_KINDS } from "../game/hint.ts";
import { LanguageTag } from "../reader/options.ts";
import { DIFFICULTIES } from "../words/difficulty.ts";
import { isRealDate } from "./date.ts";
import { LIMITS } from "./limits.ts";

function oneOf<const Options extends readonly string[]>(options: Options): v.PicklistSchema<Options, string> {
  return v.picklist(options, `must be one of: ${options.join(", ")}`);
}

const Text = v.string("must be a string");
const Token = v.pipe(Text, v.description("The newest token of a game. Opaque."));
const MISSES = `must be a whole number from 1 to ${LIMITS.maxMisses}`;
const DATE = "must be a real date, as YYYY-MM-DD";

const InlineEntry = v.union(
  [Text, v.strictObject({ word: Text, clue: v.nullish(Text) })],
  'must be a string, or an object with "word" and perhaps "clue"',
);

const Finished = v.pipe(
  v.array(Text, "must be an array"),
  v.description("For a lesson: the words played so far, which are not dealt again, even if the list has changed."),
);

const StartOptions = v.strictObject({
  mode: v.optional(oneOf(MODES), "hangman"),
  list: v.optional(v.pipe(Text, v.description('A list\'s id; "english" by default.'))),
  words: v.optional(
    v.pipe(
      v.array(InlineEntry, "must be an array"),
      v.description(`In place of a list: up to ${LIMITS.inlineWords} entries, stored nowhere.`),
    ),
  ),
  language: v.optional(v.pipe(LanguageTag, v.description("For words: a BCP 47 tag. Detected by default."))),
  maxMisses: v.optional(
    v.pipe(
      v.number(MISSES),
      v.integer(MISSES),
      v.minValue(1, MISSES),
      v.maxValue(LIMITS.maxMisses, MISSES),
      v.description("7 by default, and 10 in evil mode. Not for Guess the Word."),
    ),
  ),
  difficulty: v.optional(oneOf(DIFFICULTIES)),
  daily: v.optional(
    v.pipe(Text, v.isoDate(DATE), v.check(isRealDate, DATE), v.description("The player's own date, for its word.")),
  ),
  previous: v.optional(v.pipe(Text, v.description("The last game's token, so that no word returns early."))),
  finished: v.optional(Finished),
});

export type StartOptions = v.InferOutput<typeof StartOptions>;

function conflictIn({
  mode,
  list,
  words,
  language,
  maxMisses,
  difficulty,
  daily,
  previous,
  finished,
}: StartOptions): string | undefined {
  if (words && list !== undefined) return 'Send "words" or "list", not both.';
  if (language && !words) return '"language" goes only with "words".';
  if (mode === "evil" && words) return 'Evil mode needs a "list", not "words".';
  if (mode === "guess-the-word" && maxMisses) return 'Guess the Word has no "maxMisses".';
  if (daily && (mode === "evil" || words || difficulty || previous !== undefined)) {
    return '"daily" does not go with evil mode, "words", "difficulty" or "previous".';
  }
  if (finished && (mode === "evil" || daily || previous !== undefined)) {
    return '"finished" does not go with evil mode, "daily" or "previous".';
  }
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
  difficulty: v.optional(
    v.pipe(oneOf(DIFFICULTIES), v.description("With finished: the one that the game was dealt with.")),
  ),
});

export type RefreshOptions = Omit<v.InferOutput<typeof RefreshRequest>, "token">;

export const HintRequest = v.strictObject({ token: Token, kind: oneOf(HINT_KINDS) });

export type StartRequest = v.InferInput<typeof StartRequest>;
