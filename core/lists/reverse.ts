import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { tidy } from "../base/text.ts";
import { detectLanguage } from "../languages/detect-language.ts";
import { hasLetter } from "../languages/letters.ts";
import { cleanEntries, isTooLongForWord, numbered } from "../words/entries.ts";
import { WordList } from "./word-list.ts";

/** Emoji, and the blank of a gap sentence. */
const NO_WORDS = /\p{ExtPict}|\p{RI}|\p{EMod}|\ufe0f|\u200d|_{2,}/gu;
const MOST_PARTS = 6;

const known = new WeakMap<WordList, WordList>();

/** A list as it is played: perhaps turned round, so that each clue is the word to find. */
export function turned(list: WordList, reverse: boolean | undefined): WordList {
  if (!reverse) return list;
  const result = known.get(list) ?? reversed(list);
  known.set(list, result);
  return result;
}

function reversed(list: WordList): WordList {
  const most = LIMITS.lessonWords;
  if (list.words.size > most) throw new Refusal({ reason: "too_long_to_reverse", most });
  const others = new Map<string, string[]>();
  const entries = list.words.inOwnersOrder().flatMap(({ word, clue }) => {
    const [first, ...rest] = partsIn(clue ?? "");
    if (first && !others.has(first)) others.set(first, rest);
    return first ? { word: first, clue: word } : [];
  });
  const language = list.clueLanguage ?? detectLanguage(entries.map(({ word }) => word));
  const cleaned = cleanEntries(numbered(entries), language);
  if (cleaned.entries.length === 0) throw new Refusal({ reason: "nothing_to_reverse" });
  return WordList.of({ ...cleaned, clueLanguage: list.alphabet.language }, list.label, { others });
}

/** `dog, hound (m.)` has two, either of which is right. */
function partsIn(clue: string): string[] {
  const parts = clue
    .replace(NO_WORDS, "")
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, "")
    .split(/[,;/、，；،]/)
    .map(tidy);
  // Together they may be as long as a word, which is the room that a token has for them.
  const usable = parts.filter(hasLetter).slice(0, MOST_PARTS);
  return usable.filter((_, at) => !isTooLongForWord(usable.slice(0, at + 1).join("")));
}
