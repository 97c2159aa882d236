import type { RefusalCode, RefusalParams } from "../../core/base/reasons.ts";
import { delayAfter } from "../../core/base/time.ts";
import { pause, timeLimit } from "./retry.ts";
import { changeSettings, settings } from "./settings.ts";

/** Why something did not work, as data: a refusal, or one of the ways to get no answer. */
export type Problem =
  | RefusalParams
  | { reason: "offline" }
  | { reason: "bad_answer" }
  | { reason: "quota_spent" }
  | { reason: "reader_failed" }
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

/** A reply that breaks the code that reads it is as good as none. */
export function asApiError(caught: unknown): ApiError {
  return caught instanceof ApiError ? caught : new ApiError({ reason: "bad_answer" });
}

/** Whether the same request may well work later: it got no answer, or the server is busy or at fault. */
export function isTemporary({ code, status }: ApiError): boolean {
  return !code || status >= 429;
}

/** Asks until there is an answer or a refusal. `onTrouble` hears why each try failed. */
export async function untilAnswered<Reply>(
  ask: () => Promise<Reply>,
  onTrouble?: (problem: Problem) => void,
  wanted?: AbortSignal,
): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (caught) {
      const error = asApiError(caught);
      if (!isTemporary(error) || error.code === "not_configured") throw error;
      onTrouble?.(error.problem);
      await pause(delayAfter(tries));
      if (wanted?.aborted) throw error;
    }
  }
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
  if (typeof json?.params?.reason !== "string") {
    // A proxy or a Wi-Fi login page answers in a form of its own. So does Cloudflare, until 00:00 UTC, on a spent quota.
    throw new ApiError({ reason: response.status === 429 ? "quota_spent" : "bad_answer" });
  }
  throw new ApiError(json.params, json.code, response.status);
}
