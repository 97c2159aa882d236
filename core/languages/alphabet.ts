import { LIMITS } from "../contract/limits.ts";
import { Refusal } from "../contract/refusal.ts";
import { distinctGraphemes, exceedsBytes, graphemes } from "../words/text.ts";
import { A_TO_Z, type Language, languageOf } from "./languages.ts";

/** The keys that a game is played with. */
export interface Alphabet {
  language: string;
  keys: readonly string[];
}

const HAS_DOTTED_I = /^(?:tr|az)(?:-|$)/i;
const ASCII = /^[ -~]*$/;
/** Modifier letters and ordinal signs, as in `пʼять` and `1º`, are shown like punctuation. */
const LETTER = /(?![\p{Lm}ªº])\p{L}/u;

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

/** Tidy text as the board spells it: upper case, one letter for one, so ß stays ß. */
export function spell(text: string, language: string): string {
  const dotted = HAS_DOTTED_I.test(language) ? text.replaceAll("i", "İ") : text;
  if (ASCII.test(dotted)) return dotted.toUpperCase();
  const upper = dotted.replaceAll("ß", "ẞ").toUpperCase().replaceAll("ẞ", "ß").normalize();
  return languageOf(language).splitsLigatures ? upper.replaceAll("Œ", "OE").replaceAll("Æ", "AE") : upper;
}

/** The key that uncovers a spelled grapheme, or null for one that is shown from the start. */
export function keyOf(grapheme: string, language: Language): string | null {
  if (language.keys.has(grapheme)) return grapheme;
  if (!hasLetter(grapheme)) return null;
  const letter = grapheme.replace(/[^\p{L}\p{M}]/gu, "");
  // Marks come off one at a time, so that a stressed Й is still Й and not И.
  for (let rest = letter.normalize("NFD"); rest; rest = rest.slice(0, -1)) {
    const composed = rest.normalize();
    const key = language.keys.has(composed) ? composed : language.folds[composed];
    if (key && language.keys.has(key)) return key;
  }
  return letter;
}

/** For each slot of a spelled word, the key that uncovers it. */
export function keysOf(spelled: string, language: string): (string | null)[] {
  const rules = languageOf(language);
  return graphemes(spelled).map((grapheme) => keyOf(grapheme, rules));
}

/** The language's keys, then any other letters that these spelled words need. */
export function alphabetFor(spelledWords: string[], language: string): Alphabet {
  const rules = languageOf(language);
  const needed = [...distinctGraphemes(spelledWords)].flatMap((grapheme) => keyOf(grapheme, rules) ?? []).sort();
  const isOtherLatin = rules.keys.size === 0 && needed.some((key) => ASCII.test(key));
  const keys = [...new Set([...(isOtherLatin ? A_TO_Z : rules.keys), ...needed])];

  if (keys.length > LIMITS.alphabetKeys || exceedsBytes(keys.join(""), LIMITS.alphabetBytes)) {
    throw new Refusal({
      reason: "too_many_keys",
      keys: keys.length,
      mostKeys: LIMITS.alphabetKeys,
      mostBytes: LIMITS.alphabetBytes,
    });
  }
  return { language, keys };
}
