import { Refusal } from "../base/refusal.ts";
import type { Entry } from "../words/entries.ts";
import { hasMove } from "./moves.ts";
import { dodged, requirePlaying } from "./play.ts";
import { boardOf, hintOn } from "./slots.ts";
import { type Game, withMove } from "./state.ts";

export const HINT_KINDS = ["clue", "letter"] as const;
export type HintKind = (typeof HINT_KINDS)[number];

/** A hint can neither win nor lose the game. It is about one word, so an evil game stops dodging. */
export function hint(game: Game, kind: HintKind, rivals: readonly Entry[] = []): Game {
  const { misses } = requirePlaying(game);
  const hinted = kind === "clue" ? showClue(game) : showLetter(dodged(game, "letter-hint", rivals), misses);
  return { ...hinted, dodging: null, candidates: game.mode === "evil" ? 1 : null };
}

function showClue(game: Game): Game {
  if (game.clue === null) throw new Refusal({ reason: "no_clue" });
  return hasMove(game.moves, "clue") ? game : withMove(game, "clue");
}

function showLetter(game: Game, misses: number): Game {
  const key = hintOn(boardOf(game));
  if (game.maxMisses === null) throw new Refusal({ reason: "no_letter_hints" });
  if (!key) throw new Refusal({ reason: "last_letter" });
  if (misses + 1 === game.maxMisses) throw new Refusal({ reason: "last_miss" });
  return withMove(game, "letter-hint", key);
}
