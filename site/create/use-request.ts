import { useState } from "preact/hooks";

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
      .catch((failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  }
  return { isBusy, error, run };
}
