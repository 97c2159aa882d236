import type { Game } from "../../../core/contract/replies.ts";
import { hasLetter } from "../../../core/languages/letters.ts";
import { type Format, itemsOf } from "../../platform/store.ts";
import type { GameEvent } from "../../session/reducer.ts";
import { isView, openView, type SavedGame } from "../../session/saved-games.ts";

/** On top of a point for each letter that was still hidden. */
const NAMING_BONUS = 3;

/** The game at one moment. Its cursor can be replayed, so going back to it undoes what came after. */
export interface Moment {
  gameId: string;
  cursor: string;
  view: Game;
}

/** A game in teams. The turn passes after every guess, so the points of each turn, in order, are the whole score. */
export interface Match {
  /** The same as its saved game's. */
  key: string;
  names: string[];
  words: { gameId: string; turns: number[] }[];
  /** The word on show, after each of its moves. */
  boards: Moment[];
  isEnded?: boolean;
}

/** Most recently played first. */
export const MATCHES: Format<Match[]> = {
  name: "matches",
  version: 2,
  open: (data) =>
    itemsOf<Match>(data, ({ key, names }) => typeof key === "string" && Array.isArray(names)).map((match) => ({
      ...match,
      names: match.names.map(String),
      words: itemsOf(match.words, ({ turns }) => Array.isArray(turns) && turns.every(Number.isInteger)),
      // Version 1 had `token` for `cursor`.
      boards: itemsOf<Moment & { token?: string }>(match.boards, ({ view }) => isView(view)).map(
        ({ gameId, token, cursor, view }) => {
          return { gameId, cursor: token ?? cursor, view: openView(view) };
        },
      ),
    })),
};

/** A match that has caught up with its game, which may have gone forward, back, or on to another word. */
export function following(match: Match, saved: SavedGame | undefined): Match {
  if (!saved?.view || saved.cursor === match.boards.at(-1)?.cursor) return match;
  const { id: gameId, cursor, view } = saved;
  const earlier = match.boards.filter((board) => board.gameId === gameId && stepsIn(board.view) < stepsIn(view));
  const turns = earlier.flatMap((board, at) => pointsBetween(board.view, earlier[at + 1]?.view ?? view) ?? []);
  const isKnown = match.words.some((word) => word.gameId === gameId);
  const words = isKnown
    ? match.words.map((word) => (word.gameId === gameId ? { gameId, turns } : word))
    : [...match.words, { gameId, turns }];
  return { ...match, words, boards: [...earlier, { gameId, cursor, view }] };
}

/** Showing the clue is left out: it is no one's turn, and is not worth an undo of its own. */
function guessesIn({ moves }: Game): Game["moves"] {
  return moves.filter(({ kind }) => kind !== "clue");
}

/** How much there is to undo. Giving up is in no log, and shows only as an end. */
function stepsIn(view: Game): number {
  return guessesIn(view).length + (view.status === "playing" ? 0 : 1);
}

/** Undefined for a hint or for giving up, which are the teacher's moves and no team's turn. */
function pointsBetween(before: Game, after: Game): number | undefined {
  const kind = guessesIn(after)[guessesIn(before).length]?.kind;
  if (kind === undefined || kind === "letter-hint") return undefined;
  const hiddenIn = ({ slots }: Game): number => slots.filter((slot) => slot === null).length;
  if (kind === "wrong-word") return 0;
  // Spell it shows no blanks.
  const unseen =
    before.slots.length > 0 ? hiddenIn(before) : after.slots.filter((slot) => hasLetter(slot ?? "")).length;
  return kind === "right-word" ? unseen + NAMING_BONUS : hiddenIn(before) - hiddenIn(after);
}

export interface Score {
  /** For each team. */
  points: number[];
  /** The team whose turn it is. */
  next: number;
  /** The turn that has just been played, if it was in this word. `number` tells it from the one before. */
  latest?: { number: number; team: number; points: number };
}

export function scoreOf({ names, words }: Match): Score {
  const turns = words.flatMap((word) => word.turns);
  const teamAt = (turn: number): number => turn % names.length;
  const points = names.map((_, team) => turns.reduce((sum, gain, turn) => sum + (teamAt(turn) === team ? gain : 0), 0));
  const gain = words.at(-1)?.turns.at(-1);
  const latest =
    gain === undefined ? undefined : { number: turns.length, team: teamAt(turns.length - 1), points: gain };
  return { points, next: teamAt(turns.length), latest };
}

export function canUndo(match: Match, saved: SavedGame | undefined): boolean {
  return saved !== undefined && !saved.askedFor && (saved.outbox.length > 0 || match.boards.length > 1);
}

/** The event that takes back the last move, whether that was answered or is still waiting. */
export function undoing(match: Match, { id: gameId }: SavedGame): GameEvent {
  const before = match.boards.at(-2);
  return {
    type: "undone",
    gameId,
    before: before?.gameId === gameId ? { cursor: before.cursor, view: before.view } : undefined,
  };
}
