import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, isTemporary, type Problem } from "./platform/api.ts";
import { pause } from "./platform/retry.ts";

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
