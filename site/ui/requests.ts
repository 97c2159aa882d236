import { useState } from "preact/hooks";
import { ApiError, type Problem } from "../platform/api.ts";
import { navigate } from "../platform/navigation.ts";

export interface Requester {
  isBusy: boolean;
  problem?: Problem;
  error?: string;
  /** A request may end with an address to go to. That is skipped if the person has gone elsewhere meanwhile. */
  run(request: () => Promise<unknown>): void;
}

/** Runs one request at a time for a form, and keeps its error to show. */
export function useRequest(explain: (problem: Problem) => string): Requester {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();

  function run(request: () => Promise<unknown>): void {
    if (isBusy) return;
    const from = location.href;
    setBusy(true);
    setProblem(undefined);
    request()
      .then((address) => typeof address === "string" && location.href === from && navigate(address))
      .catch((failure) => setProblem(failure instanceof ApiError ? failure.problem : { reason: "bad_answer" }))
      .finally(() => setBusy(false));
  }
  return { isBusy, problem, error: problem && explain(problem), run };
}
