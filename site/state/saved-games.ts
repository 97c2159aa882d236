import type { GameReply, GameView } from "../../core/contract/replies.ts";
import type { Outcome } from "../../core/game/play.ts";
import { directionOf } from "../../core/languages/direction.ts";
import type { Problem } from "../api.ts";
import { isObject, itemsOf } from "../storage/shapes.ts";
import type { Format } from "../storage/store.ts";
import type { LessonResult, PlayerMove } from "./client.ts";

/** This many recent games are kept, and as many older ones that still have something to lose. */
const MOST_SAVED = 60;

export type WaitingMove = PlayerMove & { id: string };

/** The last thing to tell the player. `id` tells it from an earlier one that reads the same. */
export type Notice = { id: string } & (
  | { type: "outcome"; outcome: Outcome }
  | { type: "refusal"; problem: Problem }
  | { type: "letter-hint" | "replaced" }
);

/** All that is kept about one address's game. Every tab reads and changes the same one. */
export interface SavedGame {
  key: string;
  /** Names the game in the statistics, so that it counts once. */
  id: string;
  token: string;
  /** The server's last answer. Version 1 did not keep it. */
  view?: GameView;
  /** Moves that the server has not answered yet, oldest first. */
  outbox: WaitingMove[];
  /** A lesson's earlier words. */
  results: LessonResult[];
  corrections?: GameReply["corrections"];
  /** The player has asked for another game in place of this one. A restart also clears the results. */
  askedFor?: "next" | "restart";
  notice?: Notice;
  /** A move that the server kept failing at, until the player's next. */
  skipped?: PlayerMove;
  /** When the first move was made. Earlier releases did not keep it. */
  begunAt?: number;
  finishedAt?: number;
  /** The server no longer opens the token. */
  isDead?: boolean;
}

/** Most recently played first. Version 2 only adds fields to version 1. */
export const SAVED_GAMES: Format<SavedGame[]> = {
  name: "games",
  version: 2,
  open: (data) =>
    itemsOf<SavedGame>(data, ({ key, id, token }) => [key, id, token].every((text) => typeof text === "string")).map(
      (saved) => ({
        ...saved,
        view: isView(saved.view) ? withLayout(saved.view) : undefined,
        corrections: itemsOf(saved.corrections, ({ word }) => typeof word === "string"),
        notice: isNotice(saved.notice) ? saved.notice : undefined,
        skipped: isObject(saved.skipped) && isMove(saved.skipped) ? saved.skipped : undefined,
        outbox: itemsOf(saved.outbox, isMove),
        results: itemsOf(saved.results, ({ word }) => typeof word === "string"),
      }),
    ),
};

/** Views saved by earlier releases lack these two, until the server is next asked. */
function withLayout(view: GameView): GameView {
  const { direction = directionOf(view.alphabet.join("")), keyLayout = [] } = view;
  return { ...view, direction, keyLayout };
}

export function isView(view: unknown): view is GameView {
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
  // Of version 1 nothing is known yet, so it is given the benefit of the doubt.
  return !isOver(saved) && (moveCount > 0 || !saved.view);
}

export function withLatest(all: SavedGame[], saved: SavedGame): SavedGame[] {
  const games = [saved, ...all.filter(({ key }) => key !== saved.key)];
  const older = games.slice(MOST_SAVED).filter((game) => game.results.length > 0 || isUnderWay(game));
  return [...games.slice(0, MOST_SAVED), ...older.filter((game, at) => at < MOST_SAVED || game.outbox.length > 0)];
}
