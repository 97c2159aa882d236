import type { Entry } from "../words/entries.ts";
import { NoHintError } from "./errors.ts";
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
  if (game.clue === null) throw new NoHintError("This word has no clue.");
  return { ...game, clueShown: true };
}

function showLetter(game: Game): Game {
  const { hiddenKeys, misses } = standingOf(game);
  const [first, second] = hiddenKeys;
  if (game.maxMisses === null) throw new NoHintError("Guess the Word has no letter hints.");
  if (!first || !second) throw new NoHintError("The last letter is yours to find.");
  if (misses + 1 === game.maxMisses) throw new NoHintError("A letter would cost your last miss.");
  return { ...game, letters: [...game.letters, first], letterHints: game.letterHints + 1 };
}
