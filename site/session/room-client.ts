import type { Game } from "../../core/contract/replies.ts";
import type { MovedSeat, Seat } from "../../core/contract/room-replies.ts";
import type { MoveRequest } from "../../core/contract/room-requests.ts";
import type { Action, Verdict } from "../../core/games/rules.ts";
import { ApiError } from "../platform/api.ts";
import type { Client, PlayerMove, Position } from "./client.ts";
import { hasGivenUp, keyFor } from "./turn.ts";

/** Where one pupil stands. */
export interface Place extends Pick<Seat, "seq" | "results" | "learning"> {
  game: Game;
  /** Her teacher has closed it, and more than her summary is left. */
  isShutOut?: boolean;
}

/** One pupil's two routes. */
export interface SeatRoutes {
  look(): Promise<Place>;
  move(request: MoveRequest): Promise<Place & { applied: boolean; outcome?: Verdict }>;
}

/** The client for games that are counted by a `seq`, which is its cursor: those of a room, and of Learn. */
export function roomClient(routes: SeatRoutes): Client {
  const look = async (): Promise<Position> => positionOf(await routes.look());
  return {
    canReplay: false,
    start: async (_, last, isKnown) =>
      last ? positionOf(await routes.move({ seq: seqAt(last), [isKnown ? "known" : "next"]: true })) : look(),
    view: look,

    async refresh() {
      const seat = await routes.look();
      if (seat.isShutOut) throw new ApiError({ reason: "room_closed" }, "room_closed", 409);
      return positionOf(seat);
    },
    async move(cursor, move) {
      const seat = await routes.move({ seq: seqAt(cursor), ...actionOf(move) });
      if (seat.applied) return { ...positionOf(seat), outcome: seat.outcome };
      const wasOnlyUnanswered = seat.seq === seqAt(cursor) + 1 && isLatestIn(seat.game, move);
      return {
        ...positionOf(seat),
        ...(wasOnlyUnanswered ? { outcome: latestVerdict(seat.game) } : { hasMovedOn: true }),
      };
    },
  };
}

/** The routes of a task that has games. */
export function seatRoutes(look: () => Promise<Seat>, move: (request: MoveRequest) => Promise<MovedSeat>): SeatRoutes {
  function placeOf<Reply extends Seat>(seat: Reply): Reply & Place {
    const isClosed = seat.room.status === "closed" || seat.task.status === "closed";
    return { ...seat, game: seat.game as Game, isShutOut: isClosed && seat.results.length < seat.task.size };
  }
  return { look: () => look().then(placeOf), move: (request) => move(request).then(placeOf) };
}

function positionOf({ seq, game, results, learning }: Place): Position {
  return { cursor: `${seq}`, game, results, learning };
}

/** Whether the seat is still where a cursor left it. */
export function isAt(cursor: string, { seq }: Seat): boolean {
  return seqAt(cursor) === seq;
}

function seqAt(cursor: string): number {
  return Number.parseInt(cursor, 10);
}

export function actionOf(move: PlayerMove): Action {
  if (move.type === "hint") return { hint: move.kind };
  if (move.type === "give-up") return { giveUp: true };
  return move.type === "letter" ? { letter: move.guess } : { word: move.guess };
}

function isLatestIn(game: Game, move: PlayerMove): boolean {
  const { kind, guess = "" } = game.moves.at(-1) ?? {};
  if (move.type === "give-up") return game.status === "lost";
  if (move.type === "hint") return kind === (move.kind === "clue" ? "clue" : "letter-hint");
  const isSame = guess.localeCompare(move.guess, game.language, { sensitivity: "base", ignorePunctuation: true }) === 0;
  if (move.type === "word") return kind === "right-word" || (kind === "wrong-word" && isSame);
  return (kind === "hit" || kind === "miss") && (keyFor(move.guess, game) ?? guess) === guess;
}

/** What the lost reply would have said. Giving up is in no log. */
function latestVerdict(game: Game): Verdict | undefined {
  const { kind = "clue", guess = "" } = game.moves.at(-1) ?? {};
  if (kind === "clue" || kind === "letter-hint" || hasGivenUp(game)) return undefined;
  const uncovered = game.slots.filter((slot) => slot !== null && keyFor(slot, game) === guess);
  return { kind, guess, occurrences: kind === "hit" ? Math.max(1, uncovered.length) : 0 };
}
