import { useEffect, useState } from "preact/hooks";
import type { ListReply } from "../core/contract/replies.ts";
import { ApiError, api } from "./api.ts";

/** A list that was saved a moment ago may not have reached this part of the network. */
const ASK_AGAIN = 5000;

/** What the server says of a list. Undefined until it answers, or if it cannot be reached. */
export function useListOnServer(id: string): ListReply["list"] | "gone" | undefined {
  const [answer, setAnswer] = useState<{ id: string; list: ListReply["list"] | "gone" }>();
  useEffect(() => {
    const listening = new AbortController();
    let triesLeft = 12;
    async function ask(): Promise<void> {
      if (document.hidden || listening.signal.aborted) return;
      try {
        setAnswer({ id, ...(await api<ListReply>("GET", `/lists/${encodeURIComponent(id)}`)) });
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== "list_not_found") return;
        setAnswer({ id, list: "gone" });
        if (triesLeft-- > 0) setTimeout(ask, ASK_AGAIN);
      }
    }
    void ask();
    addEventListener("visibilitychange", ask, listening);
    return () => listening.abort();
  }, [id]);
  return answer?.id === id ? answer.list : undefined;
}
