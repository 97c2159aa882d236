import { Refusal } from "../contract/refusal.ts";
import type { Entry } from "../words/entries.ts";
import { dodgeLetterHint } from "./evil.ts";
import { type Game, standingOf } from "./game.ts";
import { requirePlaying } from "./play.ts";

export const HINT_KINDS = ["clue", "letter"] as const;
export type HintKind = (typeof HINT_KINDS)[number];

/** A hint can neither win nor lose the game. It is about one word, so an evil game stops dodging. */
export function hint(game: Game, kind: HintKind, rivals: readonly Entry[] = []): Game {
  requirePlaying(game);
  return { ...(kind === "clue" ? showClue(game) : showLetter(dodgeLetterHint(game, rivals))), dodging: null };
}

function showClue(game: Game): Game {
  if (game.clue === null) throw new Refusal({ reason: "no_clue" });
  return { ...game, clueShown: true };
}

function showLetter(game: Game): Game {
  const { hiddenKeys, misses } = standingOf(game);
  const [first, second] = hiddenKeys;
  if (game.maxMisses === null) throw new Refusal({ reason: "no_letter_hints" });
  if (!first || !second) throw new Refusal({ reason: "last_letter" });
  if (misses + 1 === game.maxMisses) throw new Refusal({ reason: "last_miss" });
  return { ...game, letters: [...game.letters, first], letterHints: game.letterHints + 1 };
}
