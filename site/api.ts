import type { RefusalCode } from "../core/contract/codes.ts";
import type { RefusalParams } from "../core/contract/reasons.ts";

const TIMEOUT = 15_000;

/** Why something did not work, as data: a refusal, or one of the ways to get no answer. */
export type Problem =
  | RefusalParams
  | { reason: "offline" }
  | { reason: "bad_answer" }
  | { reason: "list_on_its_way" }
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

export async function api<Reply>(method: string, path: string, body?: object, ownerKey?: string): Promise<Reply> {
  return readReply(await request(method, path, body, ownerKey));
}

export function request(method: string, path: string, body?: object, ownerKey?: string): Promise<Response> {
  return fetch(`/api/v1${path}`, {
    method,
    headers: ownerKey ? { Authorization: `Bearer ${ownerKey}` } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw new ApiError({ reason: "offline" });
  });
}

export async function readReply<Reply>(response: Response): Promise<Reply> {
  const json = response.status === 204 ? {} : await response.json().catch(() => undefined);
  if (response.ok && json) return json;
  // A proxy, a Wi-Fi login page or a spent quota answers in a form of its own.
  if (typeof json?.code !== "string" || !json.detail) throw new ApiError({ reason: "bad_answer" });
  throw new ApiError({ reason: json.code, ...json.params }, json.code, response.status);
}
