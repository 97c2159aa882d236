import type { RefusalCode, RefusalParams } from "../../core/base/reasons.ts";
import { DAY } from "../../core/base/time.ts";
import { timeLimit } from "./retry.ts";
import { changeSettings, settings } from "./settings.ts";

/** Why something did not work, as data: a refusal, or one of the ways to get no answer. */
export type Problem =
  | RefusalParams
  | { reason: "offline" }
  | { reason: "bad_answer" }
  | { reason: "quota_spent"; until: number }
  | { reason: "reader_failed" }
  | { reason: "file_gone" }
  | { reason: "damaged_link" };

export class ApiError extends Error {
  constructor(
    readonly problem: Problem,
    /** Only a refusal has these. */
    readonly code?: RefusalCode,
    readonly status = 0,
  ) {
    super(problem.reason);
  }
}

/** Whether the same request may well work later: it got no answer, or the server is busy or at fault. */
export function isTemporary({ code, status }: ApiError): boolean {
  return !code || status >= 429;
}

export async function api<Reply>(method: string, path: string, body?: object, key?: string): Promise<Reply> {
  return readReply(await request(method, path, body, key));
}

export async function request(method: string, path: string, body?: object, key?: string): Promise<Response> {
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: key ? { Authorization: `Bearer ${key}` } : {},
    body: JSON.stringify(body),
    signal: timeLimit(),
  }).catch(() => {
    throw new ApiError({ reason: "offline" });
  });
  const hasNoRooms = response.headers.has("Hangword-Rooms") || undefined;
  if (hasNoRooms !== settings.read().hasNoRooms) changeSettings({ hasNoRooms });
  return response;
}

export async function readReply<Reply>(response: Response): Promise<Reply> {
  const json = response.status === 204 ? {} : await response.json().catch(() => undefined);
  if (response.ok && json) return json;
  if (typeof json?.code !== "string" || !json.detail) {
    // A proxy or a Wi-Fi login page answers in a form of its own. So does Cloudflare, until 00:00 UTC, on a spent quota.
    const until = (Math.floor(Date.now() / DAY) + 1) * DAY;
    throw new ApiError(response.status === 429 ? { reason: "quota_spent", until } : { reason: "bad_answer" });
  }
  throw new ApiError({ reason: json.code, ...json.params }, json.code, response.status);
}
