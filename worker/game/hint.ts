import { NoHintError } from "./errors.ts";
import type { Game } from "./game.ts";
import { requirePlaying } from "./play.ts";

export const HINT_KINDS = ["clue", "letter"] as const;
export type HintKind = (typeof HINT_KINDS)[number];

/** A hint is about one word, so an evil game stops dodging. It can neither win nor lose the game. */
export function hint(game: Game, kind: HintKind): Game {
  const { hiddenKeys, misses } = requirePlaying(game);
  if (kind === "clue") {
    if (game.clue === null) throw new NoHintError("This word has no clue.");
    return { ...game, dodging: null, clueShown: true };
  }

  const [first, second] = hiddenKeys;
  if (game.maxMisses === null) throw new NoHintError("Guess the Word has no letter hints.");
  if (!first || !second) throw new NoHintError("The last letter is yours to find.");
  if (misses + 1 === game.maxMisses) throw new NoHintError("A letter would cost your last miss.");
  return { ...game, dodging: null, letters: [...game.letters, first], letterHints: game.letterHints + 1 };
}
