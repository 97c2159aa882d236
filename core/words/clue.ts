import { areTranslations } from "../languages/languages.ts";
import { inHiragana } from "../languages/letters.ts";
import { ARTICLE, formsOf } from "./forms.ts";

const BLANK = "____";

/** These scripts put no space between words, so each of their letters is a piece. Elsewhere a piece is a word. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}ー";
const PIECE = new RegExp(`[${UNSPACED}]\\p{M}*|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}\\u200c])+`, "gu");

/** Accents, Hebrew and Arabic vowel marks, the tatweel and the Persian half-space. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u200c]|\u0640/g;
const OTHER_FORMS: Record<string, string> = {
  ...{ ß: "ss", œ: "oe", æ: "ae", ı: "i", ς: "σ", ة: "ت" },
  ...{ ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" },
};

/** The article and the little words that Arabic and Hebrew join to the front. */
const PREFIX = /^(?:[وف]?[بكل]?(?:ال|ل)?|[וש]?[בכלמ]?ה?)$/;
const LONGEST_PREFIX = 4;
/** In "baby" and "babies", or "кошка" and "кошки", the ending takes the place of a last vowel. */
const LAST_VOWEL = /[aeiouyаеиоуыяіьαεηιουω\u093e-\u094c]$/;
const FIRST_VOWEL = /^[aeiouаеиоуыюяіαεηιουω\u093e-\u094c]/;
const LONGEST_ENDING = 3;
/** A first word of this length is taken for an article, without which a clue still gives the word away. */
const LONGEST_ARTICLE = 3;

/** A clue as a player has it while she looks for its word. */
export function clueAsShown(clue: string, word: string, language?: string, clueLanguage?: string): string {
  const blanked = withoutWord(clue, word);
  // "The hospital" is the whole question for "el hospital", and "the ____" would be none.
  const isCognate =
    areTranslations(language, clueLanguage) &&
    !clue.includes("__") &&
    (blanked.match(PIECE) ?? []).every((piece) => ARTICLE.test(piece));
  return isCognate ? clue : blanked;
}

/** A clue that was nothing but its word does not. */
export function saysSomething(shown: string | null): shown is string {
  return /[^_\s]/.test(shown ?? "");
}

/** A clue with a blank wherever it has the word: in any case, with or without accents, or with a short ending. */
export function withoutWord(clue: string, word: string): string {
  const forms = [word, ...formsOf(word)].flatMap(waysToSay);
  const pieces = Array.from(clue.matchAll(PIECE), ({ 0: text, index }) => {
    return { text: folded(text), start: index, end: index + text.length };
  });
  const texts = pieces.map(({ text }) => text);
  let [blanked, copied] = ["", 0];
  for (const [at, { start }] of pieces.entries()) {
    const count = start < copied ? 0 : Math.max(...forms.map((form) => piecesSaying(form, texts, at)));
    if (count === 0) continue;
    blanked += clue.slice(copied, start) + BLANK;
    copied = pieces[at + count - 1]?.end ?? clue.length;
  }
  return blanked + clue.slice(copied);
}

/** Its pieces, with its article and without. */
function waysToSay(word: string): string[][] {
  const parts = Array.from(word.matchAll(PIECE), ([part]) => folded(part));
  const [first = "", ...rest] = parts;
  const hasArticle = first.length <= LONGEST_ARTICLE && /^[\p{L}]+[ '’]/u.test(word) && rest.join("").length > 2;
  return hasArticle ? [parts, rest] : [parts];
}

/** How many of the clue's pieces, from this one on, say the word; or 0. */
function piecesSaying(parts: string[], pieces: string[], from: number): number {
  const word = parts.join("");
  let text = "";
  for (let count = 1; from + count <= pieces.length && text.length < word.length; count++) {
    text += pieces[from + count - 1];
    // "A part" says APART, but "a tomato" does not say ATOM.
    if (text === word || (count <= parts.length && isFormOf(word, text))) return count;
  }
  return 0;
}

function isFormOf(word: string, text: string): boolean {
  const stem = word.length > 3 ? word.replace(LAST_VOWEL, "") : word.replace(/(..)y$/, "$1");
  const start = text.indexOf(stem);
  if (start < 0 || start > LONGEST_PREFIX || !PREFIX.test(text.slice(0, start))) return false;
  const rest = text.slice(start);
  if (!rest.startsWith(word)) {
    const ending = rest.slice(stem.length);
    return FIRST_VOWEL.test(ending) && ending.length <= LONGEST_ENDING;
  }
  // A doubled last letter is not counted, as in "swimming". Nor are the several parts of a Korean syllable.
  const ending = rest.slice(word.length).normalize();
  const length = ending.length - (ending.startsWith(word.slice(-1)) ? 1 : 0);
  return length <= (word.length > 1 ? LONGEST_ENDING : 0) && !/^[\u1160-\u11ff]/.test(ending);
}

function folded(text: string): string {
  const plain = inHiragana(text.toLowerCase()).normalize("NFD").replace(OPTIONAL_MARKS, "");
  return plain.replace(/[^a-z]/g, (letter) => OTHER_FORMS[letter] ?? letter);
}
