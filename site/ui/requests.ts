import { useEffect, useState } from "preact/hooks";
import { ApiError, api, isTemporary, type Problem } from "../platform/api.ts";
import { navigate } from "../platform/navigation.ts";
import { pause } from "../platform/retry.ts";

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

const RETRY_DELAY = 3000;

interface Fetched<Reply> {
  reply?: Reply;
  /** Why it is being asked for again. */
  trouble?: Problem;
  /** Why there will be no reply. */
  refusal?: Problem;
}

/** What the API has at a path, asked for again until it answers. */
export function useFetched<Reply>(path: string, key?: string): Fetched<Reply> {
  const [state, setState] = useState<Fetched<Reply>>({});
  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      try {
        setState({ reply: await api<Reply>("GET", path, undefined, key) });
      } catch (caught) {
        const error = caught as ApiError;
        if (!isTemporary(error) || error.code === "not_configured") return setState({ refusal: error.problem });
        setState({ trouble: error.problem });
        await pause(RETRY_DELAY);
        if (isWanted) void load();
      }
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, [path, key]);
  return state;
}
