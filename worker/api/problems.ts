import type { Context } from "hono";
import type { RefusalCode } from "../../core/base/reasons.ts";
import { Refusal } from "../../core/base/refusal.ts";
import type { ProblemKind, ProblemReply } from "../../core/contract/replies.ts";
import { PROBLEMS, typeOf } from "./problem-kinds.ts";
import { reply } from "./reply.ts";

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
    Object.assign(headers, { "Retry-After": "60", "Access-Control-Expose-Headers": "Retry-After" });
  if (
    NEED_A_KEY.includes(code) &&
    params.reason !== "no_owner_key_for_room" &&
    params.reason !== "wrong_owner_key" &&
    !c.req.header("Authorization")
  ) {
    status = 401;
    headers["WWW-Authenticate"] = "Bearer";
  }
  return reply<ProblemReply>({ type: typeOf(code), status, title, detail, code, params }, status, headers);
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

export function wrongMethod(allowed: string[], c: Context): Response {
  return problemFor(new Refusal({ reason: "method_not_allowed", allowed }), c, { Allow: allowed.join(", ") });
}

/** Logs where it happened but not the message, which may quote a token, a key or a word. */
function unexpected(error: Error, c: Context): Refusal {
  const frames = (error.stack ?? "").replace(error.message, "").match(/^\s+at .*$/gm) ?? [];
  console.error([`${error.name} in ${c.req.method} ${c.req.routePath}`, ...frames].join("\n"));
  return new Refusal({ reason: "internal_error" });
}
