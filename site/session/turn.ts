import { MODE_TRAITS } from "../../core/contract/names.ts";
import type { Game } from "../../core/contract/replies.ts";
import type { ShownGame } from "./steps.ts";

/** The key that typed text most likely stands for. Only the server knows for sure. */
export function keyFor(typed: string, { alphabet, language }: Game): string | undefined {
  const text = typed.trim().normalize();
  const upper = (/^(?:tr|az)\b/i.test(language) ? text.replace("i", "İ") : text).toUpperCase();
  const unaccented = upper.normalize("NFD").replace(/\p{M}/gu, "");
  return [text, upper, unaccented].find((key) => alphabet.includes(key));
}

/** Whose turn it will be once the waiting moves are played: a quick typist, or one offline, is ahead of the server. */
export function turnAhead({ view, outbox }: ShownGame): Game["turn"] {
  let { turn } = view;
  if (MODE_TRAITS[view.mode].isWritten) return turn;
  const tried = new Set(view.guessed);
  for (const move of outbox) {
    // The server refuses a stray mark, and the turn stays.
    const endsRound = move.type === "word" && /^\s*$|[\p{L}\p{Nd}]/u.test(move.guess);
    if (endsRound && turn === "word" && tried.size < view.alphabet.length) turn = "letter";
    const key = move.type === "letter" && turn === "letter" ? keyFor(move.guess, view) : undefined;
    if (key && !tried.has(key)) {
      tried.add(key);
      turn = "word";
    }
  }
  return turn;
}

export function hasGivenUp({ status, misses, maxMisses }: Game): boolean {
  return status === "lost" && misses !== maxMisses;
}
