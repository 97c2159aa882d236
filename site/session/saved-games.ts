import { segments } from "../../core/base/text.ts";
import type { Game, LearningView } from "../../core/contract/replies.ts";
import type { Verdict } from "../../core/games/rules.ts";
import { directionOf } from "../../core/languages/letters.ts";
import type { Problem } from "../platform/api.ts";
import { type Format, isObject, itemsOf } from "../platform/store.ts";
import type { LessonResult, PlayerMove } from "./client.ts";

/** This many recent games are kept, and as many older ones that still have something to lose. */
const MOST_SAVED = 60;

export type WaitingMove = PlayerMove & { id: string; at?: number };

/** The last thing to tell the player. `id` tells it from an earlier one that reads the same. */
export type Notice = { id: string } & (
  | { type: "outcome"; outcome: Verdict }
  | { type: "refusal"; problem: Problem }
  | { type: "letter-hint" | "replaced" | "list-changed" | "moved-on" }
);

/** All that is kept about one address's game. Every tab reads and changes the same one. */
export interface SavedGame {
  key: string;
  /** Names the game in the statistics, so that it counts once. */
  id: string;
  /** Where its client goes on from. */
  cursor: string;
  /** The server's last answer. Until there is one, the cursor is all that is known. */
  view?: Game;
  /** Moves that the server has not answered yet, oldest first. */
  outbox: WaitingMove[];
  /** A lesson's earlier words. */
  results: LessonResult[];
  /** The server's tag for the list as it was when they were last counted. */
  lesson?: string;
  learning?: LearningView;
  /** An edit has left the lesson no word to deal. All its results are in `results`, and the board is out of use. */
  isOutOfWords?: boolean;
  /** The player has asked for another game in place of this one. A restart also clears the results. */
  askedFor?: "next" | "restart" | "known";
  notice?: Notice;
  /** Until the player's next move: those that others have overtaken, being refused or always failing. */
  unplayed?: { move: PlayerMove; problem?: Problem }[];
  /** The ids of moves that were undone, perhaps while on their way. */
  takenBack?: string[];
  /** When the first move was made. */
  begunAt?: number;
  finishedAt?: number;
  /** The server no longer knows the cursor. */
  isDead?: boolean;
}

/** Version 2 had `token` for `cursor`, and at most one `skipped` move. Version 1 also lacked the view and the outbox. */
type Stored = SavedGame & { token?: string; skipped?: unknown };

/** Most recently played first. */
export const SAVED_GAMES: Format<SavedGame[]> = {
  name: "games",
  version: 3,
  open(data) {
    const games = itemsOf<Stored>(data, ({ key, id, token, cursor = token }) =>
      [key, id, cursor].every((text) => typeof text === "string"),
    );
    return withOnePlaceEach(games.map(openGame));
  },
};

function openGame({ token, skipped, ...saved }: Stored): SavedGame {
  const results = itemsOf<LessonResult>(saved.results, ({ word }) => typeof word === "string");
  return {
    ...saved,
    view: isView(saved.view) ? openView(saved.view) : undefined,
    notice: isNotice(saved.notice) ? saved.notice : undefined,
    cursor: token ?? saved.cursor,
    unplayed: itemsOf(saved.unplayed ?? [{ move: skipped }], ({ move }) => isObject(move) && isMove(move)),
    outbox: itemsOf(saved.outbox, isMove),
    results: results.map((result) => ({ ...result, spelling: result.spelling ?? result.word })),
  };
}

/** Earlier releases kept a lesson apart when its link showed the clues. The latest board stays, with both's results. */
function withOnePlaceEach(games: SavedGame[]): SavedGame[] {
  const byKey = new Map<string, SavedGame>();
  for (const game of games) {
    const key = game.key.replace(/^(\/(?:l|embed)\/s-[a-z\d]{14},(?!evil).*),true$/, "$1,false");
    const later = byKey.get(key);
    if (!later) byKey.set(key, { ...game, key });
    else {
      const more = finishedIn(game).filter(({ word }) => !later.results.some((result) => result.word === word));
      later.results.push(...more);
    }
  }
  return [...byKey.values()];
}

/** A lesson's results, with that of the word on the board. */
export function finishedIn({ results, view, isOutOfWords }: SavedGame): LessonResult[] {
  if (!view?.answer || isOutOfWords) return results;
  const latest = { word: view.answer, spelling: view.spelling.join(""), clue: view.clue, won: view.status === "won" };
  return [...results.filter(({ word }) => word !== view.answer), latest];
}

/** Views saved by earlier releases lack some fields, until the server is next asked. */
export function openView(view: Game): Game {
  const { direction = directionOf(view.alphabet.join("")), keyLayout = [] } = view;
  const { prompt = null, signs = [], marks = null, tiles = null, otherAnswers = [] } = view;
  const { spelling = view.answer ? segments(view.answer) : view.slots } = view;
  const dodged = itemsOf<Game["dodged"][number]>(view.dodged, ({ word }) => typeof word === "string");
  return {
    ...view,
    direction,
    keyLayout,
    spelling,
    ...{ prompt, signs, marks, tiles, otherAnswers },
    dodged: dodged.map((slip) => ({ ...slip, spelling: slip.spelling ?? slip.word })),
  };
}

export function isView(view: unknown): view is Game {
  if (!isObject(view) || typeof view.language !== "string") return false;
  const lists = [view.slots, view.guessed, view.wrongLetters, view.alphabet];
  return lists.every(Array.isArray) && Array.isArray(view.moves) && view.moves.every(isObject);
}

function isNotice(notice: unknown): boolean {
  if (!isObject(notice)) return false;
  return notice.type === "outcome" ? isObject(notice.outcome) : notice.type !== "refusal" || isObject(notice.problem);
}

function isMove({ type, guess }: Record<string, unknown>): boolean {
  return type === "hint" || type === "give-up" || typeof guess === "string";
}

export function isOver(saved: SavedGame): boolean {
  return saved.view !== undefined && saved.view.status !== "playing";
}

/** Begun, by any move or a shown clue, and not over. */
export function isUnderWay(saved: SavedGame): boolean {
  const moveCount = saved.outbox.length + (saved.view?.moves.length ?? 0);
  // One with no view yet is given the benefit of the doubt.
  return !isOver(saved) && (moveCount > 0 || !saved.view);
}

export function withLatest(all: SavedGame[], saved: SavedGame): SavedGame[] {
  const games = [saved, ...all.filter(({ key }) => key !== saved.key)];
  const older = games.slice(MOST_SAVED).filter((game) => game.results.length > 0 || isUnderWay(game));
  return [...games.slice(0, MOST_SAVED), ...older.filter((game, at) => at < MOST_SAVED || game.outbox.length > 0)];
}
