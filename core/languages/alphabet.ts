import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { distinctGraphemes, exceedsBytes, graphemes } from "../base/text.ts";
import { withDecoys } from "./decoys.ts";
import { detectLanguage } from "./detect-language.ts";
import { A_TO_Z } from "./language.ts";
import { languageOf } from "./languages.ts";
import { LATIN } from "./latin-script.ts";
import { hasLetter, inHiragana } from "./letters.ts";

/**
 * The keys that a game is played with. A letter that is one of them is never folded or split, so a game or a list
 * made before its language had a table is still played by the keys that it was given.
 */
export interface Alphabet {
  language: string;
  keys: readonly string[];
}

const HAS_DOTTED_I = /^(?:tr|az)(?:-|$)/i;
const ASCII = /^[ -~]*$/;
const LIGATURE = /[ŒÆĲĿǄǇǊǱ]/g;
const LIGATURE_PARTS: Record<string, string> = { Œ: "OE", Æ: "AE" };

/** A language's own keys, before any list adds to them. */
export function alphabetOf(language: string): Alphabet {
  return { language, keys: [...(languageOf(language)?.keys ?? "")] };
}

/** The rows of its language's usual keyboard, if that is known. */
export function keyLayoutOf({ language }: Alphabet): string[] {
  return languageOf(language)?.layout?.split(" ") ?? [];
}

/** Tidy text as the board spells it: upper case, one letter for one, so ß stays ß. */
export function spell(text: string, alphabet: Alphabet): string {
  const dotted = HAS_DOTTED_I.test(alphabet.language) ? text.replaceAll("i", "İ") : text;
  if (ASCII.test(dotted)) return dotted.toUpperCase();
  const upper = dotted.replaceAll("ß", "ẞ").toUpperCase().replaceAll("ẞ", "ß").normalize();
  const split = upper.replace(LIGATURE, (ligature) => partsOf(ligature, alphabet));
  return split === upper ? upper : split.normalize();
}

function partsOf(ligature: string, { language, keys }: Alphabet): string {
  const table = languageOf(language);
  const isOneLetter = table?.script !== LATIN || keys.includes(ligature) || table.folds?.[ligature];
  return isOneLetter ? ligature : (LIGATURE_PARTS[ligature] ?? ligature.normalize("NFKC"));
}

/** The key that uncovers a spelled grapheme, or null for one that is shown from the start. */
export function keyOf(grapheme: string, { language, keys }: Alphabet): string | null {
  if (keys.includes(grapheme)) return grapheme;
  if (!hasLetter(grapheme)) return null;
  const letter = grapheme.replace(/[^\p{L}\p{M}]/gu, "");
  const table = languageOf(language);
  if (!table || keys.includes(letter)) return letter;

  // Each mark is tried alone before all come off, so that a stressed Й is still Й, and Ậ is Â.
  const [base = "", ...marks] = inHiragana(letter).normalize("NFD");
  for (const form of [...marks.map((mark) => (base + mark).normalize()), base]) {
    const key = keys.includes(form) ? form : table.folds?.[form];
    if (key && keys.includes(key)) return key;
  }
  return letter;
}

/** Every key that uncovers a spelled grapheme: its own, then those of other letters to be seen in it, as त in स्ते. */
export function keysInSlot(grapheme: string, alphabet: Alphabet): string[] {
  const own = keyOf(grapheme, alphabet);
  if (own === null) return [];
  const table = ASCII.test(grapheme) ? undefined : languageOf(alphabet.language);
  if (!table) return [own];
  const seen = [...grapheme.normalize("NFD")].flatMap((part) => [...(table.parts?.[part] ?? "")]);
  const joined = table.hasSyllables ? [...grapheme].slice(1).map((letter) => table.folds?.[letter] ?? letter) : [];
  return [...new Set([own, ...[...seen, ...joined].filter((key) => alphabet.keys.includes(key))])];
}

/** For each slot of a spelled word, its own key. */
export function keysOf(spelled: string, alphabet: Alphabet): (string | null)[] {
  return graphemes(spelled).map((grapheme) => keyOf(grapheme, alphabet));
}

/** The language's keys, then any other letters that these spelled words need. */
export function alphabetFor(spelledWords: string[], language: string): Alphabet {
  const slots = [...distinctGraphemes(spelledWords)];
  const usual = { language, keys: usualKeys(spelledWords, slots, language) };
  const needed = slots.flatMap((slot) => keyOf(slot, usual) ?? []).sort();
  const padding = needed.some((key) => ASCII.test(key) && !usual.keys.includes(key)) ? A_TO_Z : "";
  const known = new Set([...usual.keys, ...padding]);
  const keys = [
    ...known,
    ...withDecoys(
      [...new Set(needed)].filter((key) => !known.has(key)),
      known.size > 0,
    ),
  ];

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

/** Serbian or Japanese in Latin letters has no use for its language's keys, and gets those of what it looks like. */
function usualKeys(spelledWords: string[], slots: string[], language: string): readonly string[] {
  const table = languageOf(language);
  const isInOtherScript = table?.keys && slots.length > 0 && !slots.some((slot) => table.script.test(slot));
  return alphabetOf(isInOtherScript ? detectLanguage(spelledWords) : language).keys;
}
