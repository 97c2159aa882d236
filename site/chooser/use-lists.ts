import { useEffect, useState } from "preact/hooks";
import type { ListsReply } from "../../core/contract/replies.ts";
import { type ApiError, api, type Problem } from "../api.ts";
import { pause } from "../pause.ts";

const RETRY_DELAY = 3000;

/** The server's lists, asked for again until they come. */
export function useLists(): { lists?: ListsReply["lists"]; trouble?: Problem } {
  const [state, setState] = useState<ReturnType<typeof useLists>>({});
  useEffect(() => {
    let isWanted = true;
    async function load(): Promise<void> {
      try {
        setState(await api<ListsReply>("GET", "/lists"));
      } catch (error) {
        setState({ trouble: (error as ApiError).problem });
        await pause(RETRY_DELAY);
        if (isWanted) void load();
      }
    }
    void load();
    return () => {
      isWanted = false;
    };
  }, []);
  return state;
}
