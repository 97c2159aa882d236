import { hasLetter } from "../../languages/letters.ts";
import type { Candidate } from "../../words/entries.ts";
import type { Row } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import type { Roles } from "./roles.ts";
import { EMOJI, GRAMMAR, PRONUNCIATION, scriptOf } from "./shape.ts";

/** Most words are only letters, and then need no closer look. */
const MAY_HAVE_MORE = /[)\]）,\u2190-\u2bff\ud83c-\ud83e]|[/.]$/;
const LONGEST_LOOKED_AT = 300;
const MOST_NOTES = 3;

const EMOJI_AT_EDGE = new RegExp(`^${EMOJI}|${EMOJI}$`, "u");
/** Anki's way to put a reading above a kanji: `私[わたし]`. */
const FURIGANA =
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])\[[\p{sc=Hiragana}\p{sc=Katakana}ー;,a-z\d]{1,40}\]/gu;

const WRAPPED = /^\[([^[\]]+)\]$/;

/** Notes on a word's grammar or its sound, at its end. */
const NOTES = [
  // `(f. pl.)`, `[noun]`
  new RegExp(String.raw` [(\[（]${GRAMMAR}[)\]）]$`, "iu"),
  // Without a space, only what cannot be an ending as in `ami(e)`, `me gusta(n)` or `Blume(n)`.
  /\((?:n\.|(?<![ \p{Lu}]\p{Ll}{1,30}[ae]\()n|(?:v|m|f|adj|adv)\.?)\)$/u,
  // Without brackets, only what is no word.
  / (?:m|f|n|v|vt|vi|adj|adv|prep|conj|pron)\.$/,
  // The plural in `der Kloß, ¨-e`.
  /, ?(?:¨-?|-¨?)\p{Ll}{0,4}$/u,
  new RegExp(`${PRONUNCIATION.source}$`, "u"),
];
const BRACKETS = /[(（]([^()（）]{1,80})[)）]$/;

/** A row's word alone. Its emoji starts the clue, and a note on its grammar or its sound ends it. */
export function entryIn(row: Row, roles: Roles): Candidate {
  const plain = exactEntryIn(row, roles);
  const emoji = cellAt(row, roles.emoji);
  if (!MAY_HAVE_MORE.test(plain.word) || plain.word.length > LONGEST_LOOKED_AT) {
    return emoji ? { ...plain, clue: `${emoji} ${plain.clue}`.trim() } : plain;
  }

  let word = plain.word.replace(FURIGANA, "").replace(WRAPPED, "$1");
  function take(pattern: RegExp | undefined): string {
    const rest = pattern?.test(word) ? word.replace(pattern, "").trim() : "";
    if (!pattern || !hasLetter(rest)) return "";
    const [found = ""] = pattern.exec(word) ?? [];
    word = rest;
    return found.trim().replace(/^, ?(.*)/, "($1)");
  }
  const ownEmoji = take(EMOJI_AT_EDGE);
  const notes = Array.from({ length: MOST_NOTES }, () => take(noteOn(word))).reverse();
  return { line: row.line, word, clue: [ownEmoji, emoji, plain.clue, ...notes].filter(Boolean).join(" ") };
}

/** Other brackets stay, since `look (at)` and `look (for)` are two entries. */
function noteOn(word: string): RegExp | undefined {
  const known = NOTES.find((pattern) => pattern.test(word));
  const found = known ? null : BRACKETS.exec(word);
  const [, inside] = found ?? [];
  if (!found || !inside) return known;

  const isSpaced = word[found.index - 1] === " ";
  const isAbbreviated = isSpaced && /\p{L}\.(?:\s|$)/u.test(inside);
  const areForms = isSpaced && inside.length > 3 && inside.startsWith(word.slice(0, 3));
  const isInOtherScript = hasLetter(inside) && scriptOf([...inside].reverse().join("")) !== scriptOf(word);
  return isAbbreviated || areForms || isInOtherScript ? BRACKETS : undefined;
}

/** For a list that must read back just as it was. */
export function exactEntryIn(row: Row, roles: Roles): Candidate {
  return { line: row.line, word: cellAt(row, roles.word), clue: cellAt(row, roles.clue) };
}
