import type { Context } from "hono";
import type { RefusalCode } from "../../core/contract/codes.ts";
import { Refusal } from "../../core/contract/refusal.ts";
import type { ProblemKind, ProblemReply } from "../../core/contract/replies.ts";
import { PROBLEMS, typeOf } from "./problem-kinds.ts";
import { reply } from "./reply.ts";

const NEED_A_KEY: RefusalCode[] = ["not_owner", "not_player", "not_staff"];

/** The one place where an error becomes a reply. */
export function problemFor(error: Error, c: Context, extraHeaders?: Record<string, string>): Response {
  const { code, params, message: detail } = error instanceof Refusal ? error : unexpected(error, c);
  const headers: Record<string, string> = { ...extraHeaders, "Content-Type": "application/problem+json" };
  let [status, title] = PROBLEMS[code];
  if (code === "rate_limited")
    Object.assign(headers, { "Retry-After": "60", "Access-Control-Expose-Headers": "Retry-After" });
  if (NEED_A_KEY.includes(code) && !c.req.header("Authorization")) {
    status = 401;
    headers["WWW-Authenticate"] = "Bearer";
  }
  return reply<ProblemReply>({ type: typeOf(code), status, title, detail, code, params }, status, headers);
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
