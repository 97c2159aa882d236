import { useEffect } from "preact/hooks";
import { request } from "../platform/api.ts";
import { settings } from "../platform/settings.ts";

let hasAsked = false;

/** Whether this server has rooms. Any reply tells, so this asks for one on a screen that might make no other call. */
export function useHasRooms(): boolean {
  useEffect(() => {
    if (!hasAsked) request("GET", "/health").catch(() => {});
    hasAsked = true;
  }, []);
  return !settings.read().hasNoRooms;
}
