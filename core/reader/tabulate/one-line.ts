import { shareOf } from "../../base/sample.ts";
import { findSeparators } from "./find-separator.ts";
import type { Line } from "./lines.ts";

const MOST_TRIED = 4;
/** Most cards have a clue, and a run of plain words has none. */
const LEAST_SHARE_OF_PAIRS = 0.75;

/** Quizlet can put every card on one line: `cat,a pet;dog,it barks`. Gives a line a card, or undefined. */
export function cardsOnOneLine(line: Line): Line[] | undefined {
  const symbols = new Set([";", ...(line.text.slice(0, 1000).match(/[;,|@#~/\\]+/g) ?? []).reverse()]);
  for (const between of [...symbols].slice(0, MOST_TRIED)) {
    const pieces = line.text.split(between).filter((piece) => piece.trim());
    const [{ separator = undefined } = {}] = pieces.length > 1 ? findSeparators(pieces) : [];
    if (!separator) continue;

    const cards: string[] = [];
    for (const piece of pieces) {
      // The mark between cards may be in a clue too, and then has a space after it.
      const isRestOfClue = cards.length > 0 && piece.startsWith(" ") && !separator.pattern.test(piece.trim());
      cards.push(isRestOfClue && separator.delimiter === "\t" ? cards.pop() + between + piece : piece);
    }
    const pairs = cards.filter((card) => separator.pattern.test(card.trim())).length;
    if (pairs >= 2 && pairs >= cards.length * LEAST_SHARE_OF_PAIRS) return cards.map((text) => ({ ...line, text }));
  }
  return undefined;
}

const BEFORE_NUMBER = /(?<=[\s,;])(?=\d{1,4}[.)] ?\p{L})/u;
const SAMPLE_LINES = 20;

/** Numbered words that share lines: `1. cat 2. dog`, or `1. cat⇥6. owl`. Gives a line a word, or undefined. */
export function numberedOnOneLine(lines: Line[]): Line[] | undefined {
  // The senses of a word are numbered too, but they start again from 1.
  const itemsIn = (text: string): string[] => {
    const items = /^\s*\d/.test(text) ? text.trim().split(BEFORE_NUMBER) : [];
    const numbers = items.map((item) => Number.parseInt(item, 10));
    const countUp = items.length > 1 && numbers.every((number, at) => number > (numbers[at - 1] ?? 0));
    return countUp ? items.map((item) => item.trim().replace(/[,;]$/, "")) : [text];
  };
  if (shareOf(lines.slice(0, SAMPLE_LINES), ({ text }) => itemsIn(text).length > 1) < 0.5) return undefined;
  return lines.flatMap((line) => itemsIn(line.text).map((text) => ({ ...line, text })));
}
