const encoder = new TextEncoder();

const ASCII_CHARACTERS = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
const PLAIN_ASCII = /^[!-~]+(?: [!-~]+)*$/;
/** Scripts' ranges in which no character joins its neighbour, so that the slow segmenter can be skipped. */
const ONE_UNIT_EACH = /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u05d0-\u05ea\u0621-\u064a\u2010-\u2027\u4e00-\u9fff]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: matches terminal colour codes in order to drop them
export const COLOUR_CODES = /\x1b\[[\d;]*m/g;
/** The two joiners stay, because Persian, the Indic scripts and emoji are spelled with them. */
const INVISIBLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** Ligatures, Arabic presentation forms, full-width letters and half-width kana: print shapes of ordinary letters. */
const PRINT_SHAPES = /[\ufb00-\ufdef\ufe70-\ufefc\uff21-\uff3a\uff41-\uff5a\uff66-\uff9f]+/g;

export function graphemes(text: string): string[] {
  return ONE_UNIT_EACH.test(text) ? text.split("") : segments(text);
}

export function distinctGraphemes(texts: string[]): Set<string> {
  const all = texts.join("");
  // Searching for each is far quicker than adding millions of characters to a set.
  if (/^[ -~]*$/.test(all)) return new Set(ASCII_CHARACTERS.filter((character) => all.includes(character)));
  return new Set(ONE_UNIT_EACH.test(all) ? all : texts.flatMap(graphemes));
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

export function byteLength(text: string): number {
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

export function exceedsBytes(text: string, limit: number): boolean {
  // A UTF-16 unit takes one to three bytes, so most text needs no counting.
  return text.length > limit || (text.length * 3 > limit && byteLength(text) > limit);
}

/** One line of composed text with single spaces and nothing invisible. Check its length first: this is not linear. */
export function tidy(text: string): string {
  if (text === "" || PLAIN_ASCII.test(text)) return text;
  return text
    .replace(COLOUR_CODES, "")
    .replace(/[\t-\r]/g, " ")
    .replace(INVISIBLE, "")
    .replace(PRINT_SHAPES, (shapes) => shapes.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim()
    .normalize();
}

/** The start of any text, safe to quote in a message or on a terminal. */
export function excerpt(text: string): string {
  const length = 60;
  return text.length > length ? `${tidy(text.slice(0, length))}…` : tidy(text);
}

/** Text for HTML or XML, between tags or in double quotes. XML has no place for the last two characters of Unicode's first plane. */
export function asMarkup(text: string): string {
  return text.replace(/[\ufffe\uffff]/g, "").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;
}

/** A letter with its marks, and with any consonant that an Indic virama joins to it. */
const ROUGH_GRAPHEME = /.(?:[\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d]\u200d?\p{L}|[\u0e33\u0eb3\p{M}\p{Cf}])*/gu;

let segmenter: Intl.Segmenter | undefined;

/**
 * Text as graphemes. Firefox before 125 has no segmenter, and gets a rough cut.
 * That is right for the languages that we have keys for, but not for emoji, Burmese or every Bengali word.
 */
export function segments(text: string): string[] {
  if (!Intl.Segmenter) return text.match(ROUGH_GRAPHEME) ?? [];
  segmenter ??= new Intl.Segmenter("en");
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
