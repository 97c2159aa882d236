import { commonest, shareOf } from "../../base/sample.ts";
import { hasLetter } from "../../languages/letters.ts";

/* What a cell looks like, with no knowledge of any word. */

export type CellKind = "text" | "number" | "emoji" | "link" | "sound" | "grammar";

/** A pronunciation between slashes or square brackets, known by a letter or a mark that only phonetics uses. */
export const PRONUNCIATION = /[[/](?=[^[\]/]{0,60}[ˈˌːəɪʊʌɒɔæɑɛɜʃʒŋθðɡ'])[^[\]/]{1,60}[\]/]/u;
const GRAMMAR_WORD = String.raw`(?:n|v|m|f|nm|nf|mf|nt|pl|sg|vt|vi|adj|adv|prep|conj|pron|phr|interj|art|det|num|masc|fem|neut|inf|irr|noun|verb|adjective|adverb|preposition|conjunction|pronoun|phrase|phrasal|plural|singular|masculine|feminine|neuter|der|die|das|сущ|гл|прил|м|ж|ср)(?![\p{L}])\.?`;
/** Such as `n.`, `f. pl.` or `noun, verb`. */
export const GRAMMAR = `${GRAMMAR_WORD}(?:[ ,/&+]{0,3}${GRAMMAR_WORD}){0,3}`;
export const EMOJI = String.raw`(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200d\ufe0f\u{e0020}-\u{e007f}]{0,24}`;

const KINDS: [kind: CellKind, pattern: RegExp][] = [
  ["emoji", /^(?=\P{L}{1,30}$)\P{L}*?(?:\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3)/u],
  ["number", /^(?:[a-z]{0,4}[-_]?\d[\d._-]*|(?=.*\d)[\da-f-]{16,40})$/i],
  // An id such as `B1.01.007` has more digits than any word.
  ["number", /^(?:[^\s\d]{0,3}\d){4,}[^\s\d]?$/],
  ["link", /^(?:https?:|www\.)|\.(?:png|jpe?g|gif|svg|webp|mp3|wav|ogg)$/i],
  ["sound", new RegExp(`^${PRONUNCIATION.source}$|[ˈˌː]`, "u")],
  ["grammar", new RegExp(String.raw`^\(?${GRAMMAR}\)?$`, "iu")],
];

const SCRIPTS = [
  /\p{sc=Latin}/u,
  /\p{sc=Cyrillic}/u,
  /\p{sc=Greek}/u,
  /\p{sc=Arabic}/u,
  /\p{sc=Hangul}/u,
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
];
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** Chinese and Japanese put no spaces between words, which are up to about this long. */
const UNSPACED_WORD = 5;
/** Only the start of a cell is looked at, so that no cell costs more than this. */
const LOOKED_AT = 200;

/** No name or idiom that people list is usually this long. */
export const WORDS_IN_A_SENTENCE = 5;

export function kindOf(cell: string): CellKind {
  const start = cell.slice(0, LOOKED_AT);
  return KINDS.find(([, pattern]) => pattern.test(start))?.[0] ?? (hasLetter(start) ? "text" : "number");
}

/** Equal for cells that start in the same script. */
export function scriptOf(cell: string): number {
  if (/^[a-zA-Z]/.test(cell)) return 0;
  const [letter = "a"] = /(?!\p{Lm})\p{L}/u.exec(cell) ?? [];
  const known = SCRIPTS.findIndex((script) => script.test(letter));
  // Each of the other scripts has its usual letters within one block of 128.
  return known >= 0 ? known : letter.charCodeAt(0) & ~0x7f;
}

export function caseOf(cell: string): "small" | "capital" | "capitals" | "none" {
  const start = cell.slice(0, LOOKED_AT);
  if (/^\P{L}*\p{Ll}/u.test(start)) return "small";
  if (!/^\P{L}*\p{Lu}/u.test(start)) return "none";
  return /\p{Ll}/u.test(start) || start.length === 1 ? "capital" : "capitals";
}

export function wordsIn(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

export function wordCount(cell: string): number {
  const start = cell.slice(0, LOOKED_AT);
  if (UNSPACED.test(start)) return Math.ceil(start.length / UNSPACED_WORD);
  return start.includes(" ") ? (start.match(/\S+/g)?.length ?? 1) : 1;
}

/** Whether the second looks like something said about the first: in another script, its sound, or far longer. */
export function explains(word = "", clue = ""): boolean {
  if (!word || !clue || kindOf(word) !== "text") return false;
  const isSoundOrGrammar = ["sound", "grammar"].includes(kindOf(clue));
  return isSoundOrGrammar || scriptOf(word) !== scriptOf(clue) || wordCount(clue) >= wordCount(word) + 2;
}

/** What nearly all of these cells have in common, if anything. One in ten may be a stray. */
export function usual<Trait>(
  cells: readonly string[],
  traitOf: (cell: string) => Trait,
  share = 0.9,
): Trait | undefined {
  const traits = cells.map(traitOf);
  const trait = commonest(traits);
  return shareOf(traits, (other) => other === trait) >= share ? trait : undefined;
}

export function differsFromUsual<Trait>(cell: string, others: string[], traitOf: (cell: string) => Trait): boolean {
  const trait = usual(others, traitOf);
  return trait !== undefined && trait !== traitOf(cell);
}
