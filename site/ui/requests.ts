import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, api, asApiError, type Problem, untilAnswered } from "../platform/api.ts";
import { navigate } from "../platform/navigation.ts";
import { explain } from "../text/text.ts";

export interface Requester {
  isBusy: boolean;
  problem?: Problem;
  error?: string;
  /** A request may end with an address to go to. That is skipped if the person has gone elsewhere meanwhile. */
  run(request: () => Promise<unknown>): void;
  /** Like `run`, but while another request is under way it waits its turn and is not dropped. */
  queue(request: () => Promise<unknown>): void;
}

/** Runs one request at a time for a form, and keeps its error to show. */
export function useRequest(): Requester {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  const last = useRef<Promise<void>>(Promise.resolve());
  function queue(request: () => Promise<unknown>): void {
    const from = location.href;
    setBusy(true);
    setProblem(undefined);
    const done: Promise<void> = last.current
      .then(request)
      .then((address) => void (typeof address === "string" && location.href === from && navigate(address)))
      .catch((failure) => setProblem(asApiError(failure).problem))
      .finally(() => setBusy(last.current !== done));
    last.current = done;
  }
  return {
    isBusy,
    problem,
    error: problem && explain(problem),
    run: (request) => void (isBusy || queue(request)),
    queue,
  };
}

interface Fetched<Reply> {
  reply?: Reply;
  /** Why it is being asked for again. */
  trouble?: Problem;
  /** Why there will be no reply. */
  refusal?: Problem;
}

/** What the API has at a path, asked for again until it answers. */
export function useFetched<Reply>(path: string, key?: string): Fetched<Reply> {
  return useAnswered(() => api<Reply>("GET", path, undefined, key), [path, key]);
}

/** The same for any request, which is made afresh when one of `inputs` changes. */
export function useAnswered<Reply>(ask: () => Promise<Reply>, inputs: unknown[]): Fetched<Reply> {
  const [state, setState] = useState<Fetched<Reply>>({});
  useEffect(() => {
    const wanted = new AbortController();
    untilAnswered(ask, (trouble) => setState({ trouble }), wanted.signal).then(
      (reply) => setState({ reply }),
      ({ problem }: ApiError) => wanted.signal.aborted || setState({ refusal: problem }),
    );
    return () => wanted.abort();
  }, inputs);
  return state;
}
