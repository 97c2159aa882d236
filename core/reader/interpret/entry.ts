import { hasLetter } from "../../languages/letters.ts";
import type { Candidate } from "../../words/entries.ts";
import type { Row } from "../tabulate/table.ts";
import { cellAt } from "./column.ts";
import type { Roles } from "./roles.ts";
import { EMOJI, GRAMMAR, PRONUNCIATION } from "./shape.ts";

/** Most words end in a letter and have no picture, and then need no closer look. */
const MAY_HAVE_MORE = /[)\]/.）]$|[\u2190-\u2bff\ud83c-\ud83e]/;
const LONGEST_LOOKED_AT = 300;
/** `(f.)` or `[noun]`, or without brackets a form that is no word, such as `adj.` */
const GRAMMAR_NOTE = String.raw`[(\[（](?:${GRAMMAR}|\p{L}{1,5}\.(?: ?\p{L}{1,5}\.)?)[)\]）]|(?:n|v|vt|vi|adj|adv|prep|conj|pron)\.`;
const NOTE_AT_END = new RegExp(
  String.raw`(?: (?:${GRAMMAR_NOTE})| ?(?:\((?:n|v|m|f|adj|adv)\.?\)|${PRONUNCIATION.source}))$`,
  "u",
);
const EMOJI_AT_EDGE = new RegExp(`^${EMOJI}|${EMOJI}$`, "u");
const MOST_NOTES = 3;

/** A row's word alone. Its emoji starts the clue, and a note on its grammar or its sound ends it. */
export function entryIn(row: Row, roles: Roles): Candidate {
  const plain = exactEntryIn(row, roles);
  const mayHaveMore = MAY_HAVE_MORE.test(plain.word) && plain.word.length <= LONGEST_LOOKED_AT;
  if (!mayHaveMore && roles.emoji === undefined) return plain;

  let { word } = plain;
  function take(pattern: RegExp): string {
    const [found = ""] = (mayHaveMore && pattern.exec(word)) || [];
    const rest = found && word.replace(pattern, "").trim();
    if (!hasLetter(rest)) return "";
    word = rest;
    return found.trim();
  }
  const emoji = [take(EMOJI_AT_EDGE), cellAt(row, roles.emoji)];
  const notes = Array.from({ length: MOST_NOTES }, () => take(NOTE_AT_END)).reverse();
  return { line: row.line, word, clue: [...emoji, plain.clue, ...notes].filter(Boolean).join(" ") };
}

/** For a list that must read back just as it was. */
export function exactEntryIn(row: Row, roles: Roles): Candidate {
  return { line: row.line, word: cellAt(row, roles.word), clue: cellAt(row, roles.clue) };
}
