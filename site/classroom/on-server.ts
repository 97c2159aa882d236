import { useEffect, useState } from "preact/hooks";
import type { ListReply } from "../../core/contract/replies.ts";
import { ApiError, api, request } from "../platform/api.ts";
import { settings } from "../platform/settings.ts";
import { findMyList } from "../session/my-lists.ts";

/** What the server says of a list. Undefined until it answers, or if it cannot be reached. */
export function useListOnServer(id: string): ListReply["list"] | "gone" | undefined {
  const [answer, setAnswer] = useState<{ id: string; list: ListReply["list"] | "gone" }>();
  useEffect(() => {
    const listening = new AbortController();

    async function ask(): Promise<void> {
      if (document.hidden || listening.signal.aborted) return;
      try {
        const path = `/lists/${encodeURIComponent(id)}`;
        setAnswer({ id, ...(await api<ListReply>("GET", path, undefined, findMyList(id)?.ownerKey)) });
      } catch (error) {
        if (error instanceof ApiError && error.code === "list_not_found") setAnswer({ id, list: "gone" });
      }
    }
    void ask();
    addEventListener("visibilitychange", ask, listening);
    return () => listening.abort();
  }, [id]);
  return answer?.id === id ? answer.list : undefined;
}

let hasAsked = false;

/** Whether this server has rooms. Any reply tells, so this asks for one on a screen that might make no other call. */
export function useHasRooms(): boolean {
  useEffect(() => {
    if (!hasAsked) request("GET", "/health").catch(() => {});
    hasAsked = true;
  }, []);
  return !settings.read().hasNoRooms;
}
