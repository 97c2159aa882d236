import type { Problem } from "../core/contract/replies.ts";

const TIMEOUT = 15_000;

/** A refusal, or with no code, a failure to get an answer at all. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly code?: string,
    readonly status = 0,
  ) {
    super(message);
  }
}

export async function api<Reply>(method: string, path: string, body?: object, ownerKey?: string): Promise<Reply> {
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: ownerKey ? { Authorization: `Bearer ${ownerKey}` } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw new ApiError("No connection.");
  });

  const json = response.status === 204 ? {} : await response.json().catch(() => undefined);
  if (response.ok && json) return json;
  // A proxy, a Wi-Fi login page or a spent quota answers in a form of its own.
  const problem: Partial<Problem> = json ?? {};
  if (problem.code && problem.detail) throw new ApiError(problem.detail, problem.code, response.status);
  throw new ApiError("The server is not answering properly.");
}
