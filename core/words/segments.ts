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
