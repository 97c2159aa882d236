import { useState } from "preact/hooks";
import { ApiError } from "../api.ts";
import { explain } from "../text/create.ts";

export interface Requester {
  isBusy: boolean;
  error?: string;
  run(request: () => Promise<void>): void;
}

/** Runs one request at a time for a form, and keeps its error to show. */
export function useRequest(): Requester {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  function run(request: () => Promise<void>): void {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    request()
      .catch((failure) => setError(explain(failure instanceof ApiError ? failure.problem : { reason: "bad_answer" })))
      .finally(() => setBusy(false));
  }
  return { isBusy, error, run };
}
