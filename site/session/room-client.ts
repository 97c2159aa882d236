import type { Game } from "../../core/contract/replies.ts";
import type { MovedSeat, Seat } from "../../core/contract/room-replies.ts";
import type { MoveRequest } from "../../core/contract/room-requests.ts";
import type { Verdict } from "../../core/games/rules.ts";
import { ApiError } from "../platform/api.ts";
import type { Client, PlayerMove, Position } from "./client.ts";
import { hasGivenUp, keyFor } from "./turn.ts";

/** One pupil's two routes. */
export interface SeatRoutes {
  look(): Promise<Seat>;
  move(request: MoveRequest): Promise<MovedSeat>;
}

/** The client for a game that lives in a room. Its cursor is the seat's `seq`. */
export function roomClient(routes: SeatRoutes): Client {
  const look = async (): Promise<Position> => positionOf(await routes.look());
  return {
    canReplay: false,
    start: async (_, last) => (last ? positionOf(await routes.move({ seq: seqAt(last), next: true })) : look()),
    view: look,
    // Tells her at once that the room is closed, unless only her summary is left.
    async refresh() {
      const seat = await routes.look();
      const isShutOut = seat.room.status === "closed" && seat.results.length < seat.room.size;
      if (isShutOut) throw new ApiError({ reason: "room_closed" }, "room_closed", 409);
      return positionOf(seat);
    },
    async move(cursor, move) {
      const seat = await routes.move({ seq: seqAt(cursor), ...fieldsOf(move) });
      if (seat.applied) return { ...positionOf(seat), outcome: seat.outcome };
      const wasOnlyUnanswered = seat.seq === seqAt(cursor) + 1 && isLatestIn(seat.game, move);
      return {
        ...positionOf(seat),
        ...(wasOnlyUnanswered ? { outcome: latestVerdict(seat.game) } : { hasMovedOn: true }),
      };
    },
  };
}

function positionOf({ seq, game, results }: Seat): Position {
  return { cursor: `${seq}`, game, results };
}

/** Whether the seat is still where a cursor left it. */
export function isAt(cursor: string, { seq }: Seat): boolean {
  return seqAt(cursor) === seq;
}

function seqAt(cursor: string): number {
  return Number.parseInt(cursor, 10);
}

function fieldsOf(move: PlayerMove): Omit<MoveRequest, "seq"> {
  if (move.type === "hint") return { hint: move.kind };
  return move.type === "give-up" ? { giveUp: true } : { [move.type]: move.guess };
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
