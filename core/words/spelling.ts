import { distinctGraphemes, graphemes, tidy } from "../base/text.ts";
import type { Alphabet } from "../languages/alphabet.ts";

// What counts in spelling a word. docs/learning.md has the table.

export const MARK_KINDS = ["right", "wrong", "extra", "missing"] as const;

/** One of her letters, and how it stands to the word. A missing letter's `typed` is empty. */
export interface Mark {
  typed: string;
  mark: (typeof MARK_KINDS)[number];
}

export interface Strictness {
  language: string;
  capitals?: boolean;
  /** She is giving a word's meaning. */
  reverse?: boolean;
}

/** What writers leave out: Arabic and Hebrew vowels, a stress mark, the tatweel, joiners, and a sentence's punctuation. */
const UNCOUNTED =
  /[\u0301\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652\u0670]|\u0640|\u200c|\u200d|[.,;:!?¿¡…"«»“”„。、，！？؟،()]/g;
const APOSTROPHES = /[’‘ʼ`´]/g;
const SAME_LETTERS: Record<string, string> = { ё: "е", Ё: "Е", ς: "σ", ی: "ي", ک: "ك", œ: "oe", Œ: "Oe" };
const HANGUL = /\p{sc=Hangul}/u;
const KOREAN_INITIAL = /[\u1100-\u1112]/;
const KOREAN_KEY = /[\u3131-\u314e]/;
/** A token carries them. Japanese needs the most, at about 130. */
const MOST_SIGNS = 200;

/** One letter for one, whatever the device's own language. */
export function inSmall(text: string, language: string): string {
  return (/^(?:tr|az)\b/i.test(language) ? text.replaceAll("I", "ı") : text).replaceAll("İ", "i").toLowerCase();
}

function counted(text: string): string {
  return text
    .replace(UNCOUNTED, "")
    .replace(APOSTROPHES, "'")
    .replace(/\p{Pd}/gu, "-");
}

function folded(text: string, { language, capitals }: Strictness): string {
  return counted(capitals ? text : inSmall(text, language)).replace(
    /[ёЁςیکœŒ]/g,
    (letter) => SAME_LETTERS[letter] ?? letter,
  );
}

/** Two spellings are the same if these are. */
export function spellingKey(text: string, strictness: Strictness): string {
  const key = folded(tidy(text), strictness).replace(/ +/g, " ").trim();
  // In English these carry no gender, and "to run" means no more than "run".
  return strictness.reverse && /^en\b/.test(strictness.language) ? key.replace(/^(?:to|the|an?) /i, "") : key;
}

/** She may give several of the forms, if each is right: `aburrido/aburrida`. */
export function isSpelling(typed: string, forms: string[], strictness: Strictness): boolean {
  const keys = forms.map((form) => spellingKey(form, strictness));
  const isForm = (text: string): boolean => keys.includes(spellingKey(text, strictness));
  return isForm(typed) || typed.split(/[/,]/).every(isForm);
}

/** Her letters, marked against the form that is fewest edits away. */
export function marksFor(typed: string, forms: string[], strictness: Strictness): Mark[] {
  if (isSpelling(typed, forms, strictness)) return graphemes(typed).map((letter) => ({ typed: letter, mark: "right" }));
  const edits = (marks: Mark[]): number => marks.filter(({ mark }) => mark !== "right").length;
  return forms
    .map((form) => aligned(typed, form, strictness))
    .reduce((best, marks) => (edits(marks) < edits(best) ? marks : best));
}

function aligned(typed: string, form: string, strictness: Strictness): Mark[] {
  const letters = graphemes(typed);
  const hers = letters.map((letter) => folded(letter, strictness));
  const written = /œ/i.test(typed) ? form : form.replaceAll("œ", "oe").replaceAll("Œ", "Oe");
  const wanted = graphemes(written)
    .map((letter) => folded(letter, strictness))
    .filter(Boolean);

  // The fewest edits from each place in her letters and in the word to their ends.
  const costs = Array.from({ length: hers.length + 1 }, () => new Uint16Array(wanted.length + 1));
  const cost = (at: number, place: number): number => costs[at]?.[place] ?? Infinity;
  const choices = (at: number, place: number): [Mark["mark"], cost: number, at: number, place: number][] => {
    if (hers[at] === "") return [["right", cost(at + 1, place), at + 1, place]];
    const isSame = hers[at] === wanted[place];
    return [
      [isSame ? "right" : "wrong", cost(at + 1, place + 1) + Number(!isSame), at + 1, place + 1],
      ["extra", cost(at + 1, place) + 1, at + 1, place],
      ["missing", cost(at, place + 1) + 1, at, place + 1],
    ];
  };
  const best = (at: number, place: number): ReturnType<typeof choices>[number] =>
    choices(at, place).reduce((one, other) => (other[1] < one[1] ? other : one));
  for (let at = hers.length; at >= 0; at--) {
    for (let place = wanted.length - Number(at === hers.length); place >= 0; place--) {
      (costs[at] as Uint16Array)[place] = best(at, place)[1];
    }
  }

  const marks: Mark[] = [];
  for (let [at, place] = [0, 0]; at < hers.length || place < wanted.length; ) {
    const [mark, , nextAt, nextPlace] = best(at, place);
    marks.push({ typed: mark === "missing" ? "" : (letters[at] as string), mark });
    [at, place] = [nextAt, nextPlace];
  }
  return marks;
}

/** What it takes to type these words, beyond their alphabet: accents, vowel signs, an apostrophe, a space. */
export function signsFor(words: string[], { language, keys }: Alphabet): string {
  const known = new Set(keys.map((key) => inSmall(key, language)));
  const used = [...distinctGraphemes(words)].flatMap((letter) => {
    const plain = counted(inSmall(letter, language)).replace("œ", "oe");
    // Korean has too many syllables for keys, and is typed in their parts.
    return [...(HANGUL.test(plain) ? plain.normalize("NFD").replace(KOREAN_INITIAL, "") : plain)];
  });
  return [...new Set(used)]
    .filter((sign) => !known.has(sign) && sign !== "/")
    .sort()
    .slice(0, MOST_SIGNS)
    .join("");
}

/** The text once a key on the screen has been added to it. */
export function withKey(text: string, key: string): string {
  return (text + (KOREAN_KEY.test(key) ? key.normalize("NFKC") : key)).normalize();
}
