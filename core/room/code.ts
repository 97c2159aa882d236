import { folding } from "../languages/language.ts";

/** No vowels, so that a code spells nothing on a classroom wall, and no digit that looks like a letter. */
export const CODE_SYMBOLS = "BCDFGHJKLMNPQRSTVWXZ3479";
export const CODE_LENGTH = 8;

const CODE = new RegExp(`^[${CODE_SYMBOLS}]{${CODE_LENGTH}}$`);

/** Arabic and Persian digits, and the Cyrillic letters that look like a code's. */
const LOOK_ALIKES = folding("٣٤٧٩۳۴۷۹ВСКМНРТХЗ", "34793479BCKMHPTX3");

export function codeFrom(randomNumbers: Uint32Array): string {
  return withDash(Array.from(randomNumbers, (number) => CODE_SYMBOLS[number % CODE_SYMBOLS.length]).join(""));
}

/** A code as it is shown, from the way that it was typed. Undefined if no room can have it. */
export function readCode(typed: string): string | undefined {
  // NFKC turns the full-width letters of a Chinese or Japanese keyboard into plain ones.
  const symbols = typed
    .slice(0, 64)
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase()
    .replace(/./g, (symbol) => LOOK_ALIKES[symbol] ?? symbol);
  return CODE.test(symbols) ? withDash(symbols) : undefined;
}

function withDash(symbols: string): string {
  return `${symbols.slice(0, CODE_LENGTH / 2)}-${symbols.slice(CODE_LENGTH / 2)}`;
}
