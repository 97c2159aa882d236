/** Modifier letters and ordinal signs, as in `пʼять` and `1º`, are shown like punctuation. */
const LETTER = /(?![\p{Lm}ªº])\p{L}/u;
const KATAKANA = /[ァ-ヶ]/g;
const KATAKANA_OFFSET = "ア".charCodeAt(0) - "あ".charCodeAt(0);

export function hasLetter(text: string): boolean {
  return LETTER.test(text);
}

/** The two kana stand to each other as capitals do to small letters. */
export function inHiragana(text: string): string {
  return text.replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_OFFSET));
}

const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;

/** Text runs the way of its first letter. */
export function directionOf(text: string): "ltr" | "rtl" {
  return STARTS_RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
}

/** A sentence runs the way of most of its letters, since it may begin with a foreign word such as "TV". */
export function directionOfSentence(text: string): "ltr" | "rtl" {
  const count = (letter: RegExp): number => text.match(letter)?.length ?? 0;
  return count(/[\u0590-\u08ff]/g) * 2 > count(/\p{L}/gu) ? "rtl" : "ltr";
}
