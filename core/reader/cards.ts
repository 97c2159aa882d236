import type { Line } from "./lines.ts";
import { findSeparator } from "./separator.ts";

const MOST_TRIED = 4;

/** Quizlet can put every card on one line: `cat,a pet;dog,it barks`. Gives a line a card, or undefined. */
export function cardsIn({ number, text }: Line): Line[] | undefined {
  const symbols = new Set([";", ...(text.slice(0, 1000).match(/[;,|@#~/\\]+/g) ?? []).reverse()]);
  for (const between of [...symbols].slice(0, MOST_TRIED)) {
    const cards = text.split(between).filter((card) => card.trim());
    const { pattern } = (cards.length > 1 && findSeparator(cards)) || {};
    const pairs = pattern ? cards.filter((card) => pattern.test(card.trim())).length : 0;
    if (pairs >= 2 && pairs >= cards.length * 0.75) return cards.map((text) => ({ number, text }));
  }
  return undefined;
}
