import type { Context } from "hono";
import type { RefusalCode } from "../../core/base/reasons.ts";
import { Refusal } from "../../core/base/refusal.ts";
import type { ProblemKind, ProblemReply } from "../../core/contract/replies.ts";
import { reply } from "./reply.ts";

/** For each code: its HTTP status, its title, and what the address in a refusal's `type` says of it. */
export const PROBLEMS: Record<RefusalCode, [status: number, title: string, meaning: string]> = {
  invalid_request: [400, "Invalid request", "A field or an option is missing, unknown or of the wrong form."],
  invalid_token: [400, "Invalid token", "The token is damaged, or was made by another server."],
  expired_token: [400, "Expired token", "The game began more than 365 days ago."],
  not_owner: [403, "Not the owner", "This needs the list's owner key, or the room's host key."],
  not_staff: [403, "Not staff", "On this server, making a list or a room needs the staff passphrase."],
  sharing_disabled: [403, "Sharing is off", "This server stores no new lists and opens no new rooms."],
  not_found: [404, "Not found", "There is no such route, pupil, task or home."],
  list_not_found: [404, "List not found", "No list has this id."],
  method_not_allowed: [405, "Method not allowed", "The Allow header names the methods that this route takes."],
  game_over: [409, "Game over", "The game is won or lost, or the room has no more words."],
  wrong_turn: [409, "Wrong turn", "Another kind of move must come first."],
  no_hint: [409, "No hint", "That hint cannot be given in this game now."],
  edit_conflict: [
    409,
    "Edit conflict",
    "The list has changed since the revision that was sent. For If-Match the status is 412.",
  ],
  too_large: [413, "Too large", "The body, or what it holds, is over a limit."],
  empty_guess: [422, "Empty guess", "The guess has nothing in it."],
  guess_too_long: [422, "Guess too long", "A letter guess has several letters, or a word is longer than any can be."],
  not_a_letter: [422, "Not a letter", "The guess is a digit, a mark or another sign."],
  not_in_alphabet: [422, "Not in the alphabet", "The letter is not one of this game's keys."],
  no_words: [422, "No words", "There is no word that can be played, or an entry cannot be."],
  unreadable_file: [422, "Unreadable file", "The body is not a kind of word file that the API reads."],
  future_date: [422, "Future date", "That day has not begun anywhere in the world."],
  rate_limited: [
    429,
    "Too many requests",
    "Too many lists or rooms came from one network, or too many wrong passes to one room. See Retry-After.",
  ],
  internal_error: [500, "Internal error", "The server is at fault."],
  not_configured: [503, "Not configured", "The operator has set no usable secret, or has switched rooms off."],
  no_dictionary: [503, "No dictionary", "The stored list cannot be read."],
  storage_unavailable: [503, "Storage unavailable", "A list cannot be written, or a room reached, just now."],
  room_not_found: [404, "Room not found", "No room has this code, or it has been erased."],
  not_player: [403, "Not a pupil", "This needs the key of a pupil who is in the room."],
  name_taken: [409, "Name taken", "Another pupil in the room has this name."],
  room_locked: [409, "Room locked", "The room takes no new pupils."],
  room_closed: [409, "Room closed", "The room or the task takes no more moves."],
  room_full: [409, "Room full", "The room has as many pupils as it can hold."],
};

/** These are the server's trouble and not the caller's, so the operator must be able to find them. */
const LOGGED: RefusalCode[] = ["storage_unavailable", "no_dictionary"];

const NEED_A_KEY: RefusalCode[] = ["not_owner", "not_player", "not_staff"];

/** The one place where an error becomes a reply. */
export function problemFor(error: Error, c: Context, extraHeaders?: Record<string, string>): Response {
  const { code, params, message: detail } = error instanceof Refusal ? error : unexpected(error, c);
  const headers: Record<string, string> = { ...extraHeaders, "Content-Type": "application/problem+json" };
  let [status, title] = PROBLEMS[code];
  logTrouble(error, c);
  if (params.reason === "stale_etag") status = 412;
  if (code === "rate_limited")
    Object.assign(headers, {
      "Retry-After": params.reason === "too_many_passes" ? "2" : "60",
      "Access-Control-Expose-Headers": "Retry-After",
    });
  if (
    NEED_A_KEY.includes(code) &&
    params.reason !== "no_owner_key_for_room" &&
    params.reason !== "wrong_owner_key" &&
    !c.req.header("Authorization")
  ) {
    status = 401;
    headers["WWW-Authenticate"] = "Bearer";
  }
  // Without the host, so that a code has the same type on every server.
  const type = `/api/v1/problems/${code}`;
  return reply<ProblemReply>({ type, status, title, detail, code, params }, status, headers);
}

/** Only the reason and its cause, since other facts may quote a list's words. */
export function logTrouble(error: Error, { req }: Context): void {
  if (!(error instanceof Refusal && LOGGED.includes(error.code))) return;
  const { params } = error as Refusal;
  console.error(`${params.reason}${"cause" in params ? ` (${params.cause})` : ""} in ${req.method} ${req.routePath}`);
}

export function describeProblem(code: string): Response {
  if (!Object.hasOwn(PROBLEMS, code)) throw new Refusal({ reason: "not_found" });
  const [status, title, meaning] = PROBLEMS[code as RefusalCode];
  return reply<ProblemKind>({ code, status, title, meaning });
}

export function wrongMethod(c: Context, ...allowed: string[]): Response {
  return problemFor(new Refusal({ reason: "method_not_allowed", allowed }), c, { Allow: allowed.join(", ") });
}

/** Logs where it happened but not the message, which may quote a token, a key or a word. */
function unexpected(error: Error, c: Context): Refusal {
  const frames = (error.stack ?? "").replace(error.message, "").match(/^\s+at .*$/gm) ?? [];
  console.error([`${error.name} in ${c.req.method} ${c.req.routePath}`, ...frames].join("\n"));
  return new Refusal({ reason: "internal_error" });
}
