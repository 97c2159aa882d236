import type { Context } from "hono";
import type { RefusalCode } from "../../core/contract/codes.ts";
import { Refusal } from "../../core/contract/refusal.ts";
import type { ProblemReply } from "../../core/contract/replies.ts";
import { reply } from "./reply.ts";

export const PROBLEMS: Record<RefusalCode, [status: number, title: string]> = {
  invalid_request: [400, "Invalid request"],
  invalid_token: [400, "Invalid token"],
  expired_token: [400, "Expired token"],
  not_owner: [403, "Not the owner"],
  sharing_disabled: [403, "Sharing is off"],
  not_found: [404, "Not found"],
  list_not_found: [404, "List not found"],
  method_not_allowed: [405, "Method not allowed"],
  game_over: [409, "Game over"],
  wrong_turn: [409, "Wrong turn"],
  no_hint: [409, "No hint"],
  edit_conflict: [409, "Edit conflict"],
  too_large: [413, "Too large"],
  empty_guess: [422, "Empty guess"],
  guess_too_long: [422, "Guess too long"],
  not_a_letter: [422, "Not a letter"],
  not_in_alphabet: [422, "Not in the alphabet"],
  no_words: [422, "No words"],
  unreadable_file: [422, "Unreadable file"],
  future_date: [422, "Future date"],
  rate_limited: [429, "Too many requests"],
  internal_error: [500, "Internal error"],
  not_configured: [503, "Not configured"],
  no_dictionary: [503, "No dictionary"],
  storage_unavailable: [503, "Storage unavailable"],
  room_not_found: [404, "Room not found"],
  not_player: [403, "Not a pupil"],
  name_taken: [409, "Name taken"],
  room_locked: [409, "Room locked"],
  room_closed: [409, "Room closed"],
  room_full: [409, "Room full"],
};

/** The one place where an error becomes a reply. */
export function problemFor(error: Error, c: Context, extraHeaders?: Record<string, string>): Response {
  const { code, params, message: detail } = error instanceof Refusal ? error : unexpected(error, c);
  const headers: Record<string, string> = { ...extraHeaders, "Content-Type": "application/problem+json" };
  let [status, title] = PROBLEMS[code];
  if (code === "rate_limited")
    Object.assign(headers, { "Retry-After": "60", "Access-Control-Expose-Headers": "Retry-After" });
  if ((code === "not_owner" || code === "not_player") && !c.req.header("Authorization")) {
    status = 401;
    headers["WWW-Authenticate"] = "Bearer";
  }
  return reply<ProblemReply>({ status, title, detail, code, params }, status, headers);
}

export function wrongMethod(allowed: string[], c: Context): Response {
  return problemFor(new Refusal({ reason: "method_not_allowed", allowed }), c, { Allow: allowed.join(", ") });
}

/** Logs where it happened but not the message, which may quote a token, a key or a word. */
function unexpected(error: Error, c: Context): Refusal {
  const frames = (error.stack ?? "").replace(error.message, "").match(/^\s+at .*$/gm) ?? [];
  console.error([`${error.name} in ${c.req.method} ${c.req.routePath}`, ...frames].join("\n"));
  return new Refusal({ reason: "internal_error" });
}
