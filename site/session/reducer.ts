import type { Problem } from "../platform/api.ts";
import type { LessonResult, MoveReply, Position } from "./client.ts";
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
        unplayed: undefined,
        begunAt: isUnderWay(saved) ? saved.begunAt : event.at,
      };
    case "asked-for":
      return saved.id === event.gameId ? { ...saved, askedFor: event.deal } : saved;
    case "answered":
      return afterAnswer(saved, event);
    case "refused":
    case "skipped": {
      if (!isAwaited(saved, event)) return saved;
      const { move, problem } = event;
      const outbox = saved.outbox.slice(1);
      // The next move's answer would take the place of a notice before she had read it.
      if (!problem || outbox.length > 0)
        return { ...saved, outbox, unplayed: [...(saved.unplayed ?? []), { move, problem }] };
      return { ...saved, outbox, notice: { id: move.id, type: "refusal", problem } };
    }
    case "undone": {
      const waiting = saved.outbox.at(-1);
      if (saved.id !== event.gameId) return saved;
      if (waiting)
        return { ...saved, outbox: saved.outbox.slice(0, -1), takenBack: [...(saved.takenBack ?? []), waiting.id] };
      return event.before ? { ...saved, ...event.before, notice: undefined, finishedAt: undefined } : saved;
    }
    case "checked": {
      // A move made meanwhile was meant for the word on the board.
      if (!event.reply || saved.cursor !== event.cursor || saved.outbox.length > 0) return saved;
      const { cursor, game: view, lesson, learning, results = saved.results } = event.reply;
      return { ...saved, cursor, view, learning, lesson: lesson?.tag, results: earlierResults({ results, view }) };
    }
    case "ran-out":
      if (saved.cursor !== event.cursor || saved.outbox.length > 0) return saved;
      return { ...saved, results: event.results, askedFor: "next", isOutOfWords: true };
    case "cursor-died":
      return saved.cursor === event.cursor ? { ...saved, outbox: [], isDead: true } : saved;
    default:
      return saved;
  }
}

function afterAnswer(saved: SavedGame, event: Answered): SavedGame {
  const { cursor, game: view, results = saved.results, learning, hasMovedOn } = event.reply;
  const answered = { ...saved, cursor, view, learning, notice: noticeOf(event) };
  if (saved.takenBack?.includes(event.move.id)) return saved;
  // Her waiting moves were meant for a board that is no more.
  if (hasMovedOn) return isAwaited(saved, event) ? { ...answered, results, outbox: [] } : saved;
  if (view.status === "playing")
    return isAwaited(saved, event) ? { ...answered, outbox: saved.outbox.slice(1) } : saved;
  // The answer is out, so the game is over even if a tab that could not see this one has played on.
  const isFirstEnding = saved.id === event.gameId && !isOver(saved);
  return isFirstEnding ? { ...answered, outbox: [], finishedAt: event.move.at ?? event.at } : saved;
}

function isAwaited(saved: SavedGame, { cursor, move }: { cursor: string; move: WaitingMove }): boolean {
  return saved.cursor === cursor && saved.outbox[0]?.id === move.id;
}

/** Asking again because the answer is slow must not cost a second hint. */
function isAskedTwice({ outbox }: SavedGame, move: WaitingMove): boolean {
  return move.type === "hint" && outbox.some((other) => other.type === "hint" && other.kind === move.kind);
}

function noticeOf({ move, reply: { outcome, hasMovedOn } }: Answered): Notice | undefined {
  if (hasMovedOn) return { id: move.id, type: "moved-on" };
  if (outcome) {
    const { kind, guess, occurrences } = outcome;
    return { id: move.id, type: "outcome", outcome: { kind, guess, occurrences } };
  }
  return move.type === "hint" && move.kind === "letter" ? { id: move.id, type: "letter-hint" } : undefined;
}

/** All that can happen to a game. An answer names the `cursor` that was sent, so that a late one can be told. */
export type GameEvent =
  // From the player
  | { type: "opened" }
  | { type: "moved"; gameId: string; move: WaitingMove; at: number }
  | { type: "asked-for"; gameId: string; deal: NonNullable<SavedGame["askedFor"]> }
  | { type: "undone"; gameId: string; before?: Pick<SavedGame, "cursor" | "view"> }
  // From the server
  | { type: "dealt"; replacedId: string | undefined; saved: SavedGame }
  | { type: "checked"; cursor: string; reply?: Position }
  | { type: "answered"; cursor: string; gameId: string; move: WaitingMove; reply: MoveReply; at: number }
  | { type: "refused"; cursor: string; move: WaitingMove; problem: Problem }
  | { type: "skipped"; cursor: string; move: WaitingMove; problem?: undefined }
  | { type: "ran-out"; cursor: string; results: LessonResult[]; problem: Problem }
  | { type: "cursor-died"; cursor: string }
  | { type: "failed"; problem: Problem }
  | { type: "unanswered"; stepId: string; problem: Problem };
