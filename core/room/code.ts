import { folding } from "../languages/language.ts";

/** No vowels, so that a code spells nothing on a classroom wall, and no digit that looks like a letter. */
export const CODE_SYMBOLS = "BCDFGHJKLMNPQRSTVWXZ3479";
export const CODE_LENGTH = 8;

export const PASS_LENGTH = 6;
const ONLY_SYMBOLS = new RegExp(`^[${CODE_SYMBOLS}]+$`);

/** Gives that many numbers that cannot be foreseen. */
export type Random = (count: number) => Uint32Array;

/** Arabic and Persian digits, and the Cyrillic letters that look like a code's. */
const LOOK_ALIKES = folding("٣٤٧٩۳۴۷۹ВСКМНРТХЗ", "34793479BCKMHPTX3");

export function symbolsFrom(randomNumbers: Uint32Array): string {
  return Array.from(randomNumbers, (number) => CODE_SYMBOLS[number % CODE_SYMBOLS.length]).join("");
}

export function codeFrom(randomNumbers: Uint32Array): string {
  return withDash(symbolsFrom(randomNumbers));
}

/** A code as it is shown, from the way that it was typed. Undefined if no room can have it. */
export function readCode(typed: string): string | undefined {
  const symbols = readSymbols(typed);
  return symbols.length === CODE_LENGTH && ONLY_SYMBOLS.test(symbols) ? withDash(symbols) : undefined;
}

/** A code or a pass, without the accidents of typing it. */
export function readSymbols(typed: string): string {
  // NFKC turns the full-width letters of a Chinese or Japanese keyboard into plain ones.
  return typed
    .slice(0, 64)
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase()
    .replace(/./g, (symbol) => LOOK_ALIKES[symbol] ?? symbol);
}

/** A pass as it is shown. */
export function spaced(pass: string): string {
  return `${pass.slice(0, PASS_LENGTH / 2)} ${pass.slice(PASS_LENGTH / 2)}`;
}

function withDash(symbols: string): string {
  return `${symbols.slice(0, CODE_LENGTH / 2)}-${symbols.slice(CODE_LENGTH / 2)}`;
}
