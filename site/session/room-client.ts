import type { Game, GuessReply } from "../../core/contract/replies.ts";
import type { MovedSeat, Seat } from "../../core/contract/room-replies.ts";
import type { MoveRequest } from "../../core/contract/room-requests.ts";
import { ApiError } from "../platform/api.ts";
import type { Client, DealReply, MoveReply, PlayerMove } from "./client.ts";
import { keyFor } from "./turn.ts";

/** One pupil's two routes. */
export interface SeatRoutes {
  look(): Promise<Seat>;
  move(request: MoveRequest): Promise<MovedSeat>;
}

/**
 * Lets the ordinary reducer and outbox play in a room. A room has no token, so one is made of what a move must be
 * sent with: the seat's `seq`, and enough of its board to tell what has happened if that turns out to be old.
 */
export function roomClient(routes: SeatRoutes): Client {
  async function look(): Promise<DealReply> {
    return replyOf(await routes.look());
  }

  async function start({ previous }: { previous?: string }): Promise<DealReply> {
    return previous ? replyOf(await routes.move({ seq: readToken(previous).seq, next: true })) : look();
  }

  /** Tells her at once that the room is closed, unless only her summary is left. */
  async function refresh(): Promise<DealReply> {
    const seat = await routes.look();
    const isShutOut = seat.room.status === "closed" && seat.results.length < seat.room.size;
    if (isShutOut) throw new ApiError({ reason: "room_closed" }, "room_closed", 409);
    return replyOf(seat);
  }

  async function move(token: string, played: PlayerMove): Promise<MoveReply> {
    const { seq, position, letterHints } = readToken(token);
    const seat = await routes.move({ seq, ...fieldsOf(played) });
    const reply = replyOf(seat);
    if (seat.applied) return { ...reply, outcome: seat.outcome };

    // Mostly the first reply was lost. But she may also have played on elsewhere, perhaps to another word.
    if (seat.game.deck?.position !== position) throw new ApiError({ reason: "invalid_token" }, "invalid_token", 400);
    const outcome = outcomeIn(seat.game, played);
    // A letter hint is the one move that would cost twice if it was sent again.
    const isHintGiven = played.type === "hint" && played.kind === "letter" && letterHintsIn(seat.game) > letterHints;
    const isSettled = outcome || isHintGiven || seat.game.status !== "playing";
    return isSettled ? { ...reply, outcome } : move(reply.token, played);
  }

  return { canReplay: false, start, view: look, refresh, move };
}

function replyOf({ seq, game, results }: Seat): DealReply {
  return { token: [seq, game.deck?.position, letterHintsIn(game)].join("/"), game, results };
}

function readToken(token: string): { seq: number; position: number; letterHints: number } {
  const [seq = 0, position = 0, letterHints = 0] = token.split("/").map(Number);
  return { seq, position, letterHints };
}

function letterHintsIn({ moves }: Game): number {
  return moves.filter(({ kind }) => kind === "letter-hint").length;
}

function fieldsOf(move: PlayerMove): Omit<MoveRequest, "seq"> {
  if (move.type === "hint") return { hint: move.kind };
  return move.type === "give-up" ? { giveUp: true } : { [move.type]: move.guess };
}

/** What came of a guess that is in the game's log already. */
function outcomeIn(game: Game, move: PlayerMove): GuessReply["outcome"] | undefined {
  if (!("guess" in move)) return undefined;
  const guess = move.type === "letter" ? keyFor(move.guess, game) : move.guess.trim().toUpperCase();
  const kinds = move.type === "letter" ? (["hit", "miss"] as const) : (["right-word", "wrong-word"] as const);
  const kind = kinds.find((one) => game.moves.some((logged) => logged.kind === one && logged.guess === guess));
  if (!guess || !kind) return undefined;
  const uncovered = game.slots.filter((slot) => slot !== null && keyFor(slot, game) === guess);
  return { kind, guess, occurrences: kind === "hit" ? Math.max(1, uncovered.length) : 0, message: "" };
}
