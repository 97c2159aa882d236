import type { Problem } from "../platform/api.ts";
import type { DealReply, LessonResult, MoveReply } from "./client.ts";
import { earlierResults } from "./lesson.ts";
import { isOver, isUnderWay, type Notice, type SavedGame, type WaitingMove, withLatest } from "./saved-games.ts";

type Answered = Extract<GameEvent, { type: "answered" }>;

/** All saved games after an event in one of them. */
export function gamesAfter(all: SavedGame[], key: string, event: GameEvent): SavedGame[] {
  const before = all.find((saved) => saved.key === key);
  const after = savedGameAfter(before, event);
  if (!after || after === before) return all;
  // Only the player makes a game the latest. If answers did, two tabs could keep turning each other's daily word.
  const isPlayersDoing = event.type === "dealt" || event.type === "moved";
  return isPlayersDoing ? withLatest(all, after) : all.map((saved) => (saved === before ? after : saved));
}

/**
 * A saved game after an event. An event that comes late or twice, because another tab was quicker, changes nothing.
 * That is why a move counts once, and a finished game never reopens.
 */
function savedGameAfter(saved: SavedGame | undefined, event: GameEvent): SavedGame | undefined {
  if (event.type === "dealt") return saved?.id === event.replacedId ? event.saved : saved;
  if (!saved) return saved;

  switch (event.type) {
    case "moved":
      if (saved.id !== event.gameId || isOver(saved) || saved.askedFor || isAskedTwice(saved, event.move)) return saved;
      return {
        ...saved,
        outbox: [...saved.outbox, { ...event.move, at: event.at }],
        skipped: undefined,
        begunAt: isUnderWay(saved) ? saved.begunAt : event.at,
      };
    case "asked-for":
      return saved.id === event.gameId ? { ...saved, askedFor: event.deal } : saved;
    case "answered":
      return afterAnswer(saved, event);
    case "refused": {
      const notice: Notice = { id: event.move.id, type: "refusal", problem: event.problem };
      return isAwaited(saved, event) ? { ...saved, outbox: saved.outbox.slice(1), notice } : saved;
    }
    case "skipped":
      return isAwaited(saved, event) ? { ...saved, outbox: saved.outbox.slice(1), skipped: event.move } : saved;
    case "checked": {
      // A move made meanwhile was meant for the word on the board.
      if (!event.reply || saved.token !== event.token || saved.outbox.length > 0) return saved;
      const { token, game: view, lesson, results = saved.results } = event.reply;
      return { ...saved, token, view, lesson: lesson?.tag, results: earlierResults({ results, view }) };
    }
    case "ran-out":
      if (saved.token !== event.token || saved.outbox.length > 0) return saved;
      return { ...saved, results: event.results, askedFor: "next", isOutOfWords: true };
    case "token-died":
      return saved.token === event.token ? { ...saved, outbox: [], isDead: true } : saved;
    default:
      return saved;
  }
}

function afterAnswer(saved: SavedGame, event: Answered): SavedGame {
  const { token, game: view } = event.reply;
  const answered = { ...saved, token, view, notice: noticeOf(event) };
  if (view.status === "playing")
    return isAwaited(saved, event) ? { ...answered, outbox: saved.outbox.slice(1) } : saved;
  // The answer is out, so the game is over even if a tab that could not see this one has played on.
  const isFirstEnding = saved.id === event.gameId && !isOver(saved);
  return isFirstEnding ? { ...answered, outbox: [], finishedAt: event.move.at ?? event.at } : saved;
}

function isAwaited(saved: SavedGame, { token, move }: { token: string; move: WaitingMove }): boolean {
  return saved.token === token && saved.outbox[0]?.id === move.id;
}

/** Asking again because the answer is slow must not cost a second hint. */
function isAskedTwice({ outbox }: SavedGame, move: WaitingMove): boolean {
  return move.type === "hint" && outbox.some((other) => other.type === "hint" && other.kind === move.kind);
}

function noticeOf({ move, reply: { outcome } }: Answered): Notice | undefined {
  if (outcome) {
    const { kind, guess, occurrences } = outcome;
    return { id: move.id, type: "outcome", outcome: { kind, guess, occurrences } };
  }
  return move.type === "hint" && move.kind === "letter" ? { id: move.id, type: "letter-hint" } : undefined;
}

/** All that can happen to a game. An answer names the `token` that was sent, so that a late one can be told. */
export type GameEvent =
  // From the player
  | { type: "opened" }
  | { type: "moved"; gameId: string; move: WaitingMove; at: number }
  | { type: "asked-for"; gameId: string; deal: NonNullable<SavedGame["askedFor"]> }
  // From the server
  | { type: "dealt"; replacedId: string | undefined; saved: SavedGame }
  | { type: "checked"; token: string; reply?: DealReply }
  | { type: "answered"; token: string; gameId: string; move: WaitingMove; reply: MoveReply; at: number }
  | { type: "refused"; token: string; move: WaitingMove; problem: Problem }
  | { type: "skipped"; token: string; move: WaitingMove }
  | { type: "ran-out"; token: string; results: LessonResult[]; problem: Problem }
  | { type: "token-died"; token: string }
  | { type: "failed"; problem: Problem }
  | { type: "unanswered"; stepId: string; problem: Problem };
