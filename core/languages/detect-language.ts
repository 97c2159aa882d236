import { sampleOf } from "../base/sample.ts";
import type { Language } from "./language.ts";
import { LANGUAGES, primaryLanguage } from "./languages.ts";
import { LATIN, LATIN_SCRIPT } from "./latin-script.ts";
import { countLetters, type LetterCounts, likeness } from "./likeness.ts";

const SAMPLE_SIZE = 400;
/** What each hint adds to a language's likeness: it makes that language about 20 times likelier. */
const HINT_LEAD = 3;
/** Pupils everywhere learn English, so words without accents need several hints, or letters that suit one well. */
const ENGLISH_LEAD = 8;

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const ACCENTED = /(?![a-zªº])\p{sc=Latin}/gu;
const OFTEN_BORROWED = /^[éñï]*$/;
const SOMETIMES_BORROWED = /^[à-öù-ü]*$/;

/**
 * A best guess from the letters: English unless they say otherwise, "und" for an unknown script.
 * `hints` are languages that something else points to, such as the clues or the browser.
 */
export function detectLanguage(words: readonly string[], hints: readonly string[] = []): string {
  const sample = sampleOf(words, SAMPLE_SIZE);
  const hinted = hints.map(primaryLanguage);
  const isMostly = (script: RegExp): boolean => sample.filter((word) => script.test(word)).length * 2 >= sample.length;
  const counts = countLetters(sample);
  if (sample.filter(isLatin).length * 2 > sample.length || sample.length === 0)
    return latinLanguage(sample, counts, hinted);

  const candidates = [...LANGUAGES].filter(([, { script }]) => script !== LATIN && isMostly(script));
  if (candidates.length === 0 && isMostly(LATIN)) return "en";
  if (candidates.some(([tag]) => tag === "zh")) return sample.some((word) => KANA.test(word)) ? "ja" : "zh";
  return likeliest(candidates, counts, hinted)?.[0] ?? "und";
}

/** `β-carotene` is, but a Persian phrase with DNA in it is not. */
function isLatin(word: string): boolean {
  if (/^[ -~]*$/.test(word)) return true;
  const [latin, all] = [/\p{sc=Latin}/gu, /\p{L}/gu].map((letters) => word.match(letters)?.length ?? 0);
  return Number(latin) * 3 >= Number(all) * 2;
}

function leadFrom(hints: string[], tag: string): number {
  return hints.filter((hint) => hint === tag).length * HINT_LEAD;
}

function likeliest(
  candidates: [string, Language][],
  counts: LetterCounts,
  hints: string[],
): [string, Language] | undefined {
  const scores = candidates.map(
    ([tag, language]) => likeness(counts, language) + (language.lead ?? 0) + leadFrom(hints, tag),
  );
  return candidates[scores.indexOf(Math.max(...scores))];
}

function latinLanguage(words: string[], counts: LetterCounts, hints: string[]): string {
  const others = [...LANGUAGES].filter(([tag, { script }]) => script === LATIN && tag !== "en");
  const accented = words
    .map((word) => word.replaceAll("İ", "ı").toLowerCase().match(ACCENTED))
    .filter((letters) => letters !== null);
  if (accented.length > 0) {
    const best = likeliest(others, counts, hints);
    if (best && outgrowsEnglish(accented, words.length, best[1])) return best[0];
  }

  const hinted = likeliest(
    others.filter(([tag]) => hints.includes(tag)),
    counts,
    hints,
  );
  return hinted &&
    likeness(counts, hinted[1]) + leadFrom(hints, hinted[0]) > likeness(counts, LATIN_SCRIPT.en) + ENGLISH_LEAD
    ? hinted[0]
    : "en";
}

/** English borrows too, so accents from several languages prove nothing, and nor do a few loanwords. */
function outgrowsEnglish(accented: string[][], wordCount: number, { letters = "" }: Language): boolean {
  const fitting = accented.filter((found) => found.every((letter) => letters.includes(letter)));
  if (fitting.length < accented.length * 0.75) return false;
  if (fitting.length * 2 > wordCount) return true;

  // The more at home a letter is in English, the more words must have it.
  const used = fitting.flat().join("");
  if (/^ñ+$/.test(used) && fitting.length >= Math.max(2, wordCount * 0.25)) return true;
  if (OFTEN_BORROWED.test(used)) return fitting.length >= Math.max(3, wordCount * 0.1);
  return fitting.length >= Math.max(SOMETIMES_BORROWED.test(used) ? 2 : 1, wordCount * 0.04);
}
