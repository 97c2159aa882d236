export const OUTCOME_KINDS = ["hit", "miss", "repeat", "right-word", "wrong-word", "pass"] as const;
export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** The moves that a player is shown. A repeat changes nothing, and passes are only counted. */
export const SHOWN_MOVE_KINDS = ["hit", "miss", "right-word", "wrong-word", "letter-hint", "clue"] as const;

/** An entry in a game's log. `guess` is a key or a word, and empty for a clue or for giving up. */
export interface Move {
  kind: (typeof SHOWN_MOVE_KINDS)[number] | "give-up";
  guess: string;
}

export function hasMove(moves: readonly Move[], kind: Move["kind"]): boolean {
  return moves.some((move) => move.kind === kind);
}

/** The guesses of these kinds, in the order played. */
export function guessesIn(moves: readonly Move[], ...kinds: Move["kind"][]): string[] {
  const guesses: string[] = [];
  for (const { kind, guess } of moves) if (kinds.includes(kind)) guesses.push(guess);
  return guesses;
}

export function keysTried(moves: readonly Move[]): string[] {
  return guessesIn(moves, "hit", "miss", "letter-hint");
}
