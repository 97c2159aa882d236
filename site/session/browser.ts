import { api } from "../platform/api.ts";
import { isStoredHere } from "../platform/offline.ts";
import { pause, timeLimit } from "../platform/retry.ts";
import { browserStore, randomId } from "../platform/storage.ts";
import { tokenClient, withStandIn } from "./client.ts";
import { Controllers, type Tab } from "./controller.ts";
import { RECORDS } from "./records.ts";
import { SAVED_GAMES } from "./saved-games.ts";

// The one file here that knows the browser.

/** How long another tab may be busy with a game before it is taken for closed, frozen or cut off. */
const PATIENCE = 2000;

export const savedGames = browserStore(SAVED_GAMES);
export const records = browserStore(RECORDS);

export const serverClient = tokenClient((path, body) => api("POST", path, body));

export const browserTab: Tab = {
  savedGames,
  records,
  client: withStandIn(serverClient, async () => (await import("./offline-client.ts")).offlineClient, isStoredHere),
  now: () => Date.now(),
  newId: randomId,
  pause,
  withLock,
};

export const controllers = new Controllers(browserTab);

export function startSending(): void {
  controllers.sendAll();
  let timer: ReturnType<typeof setTimeout> | undefined;
  addEventListener("storage", () => {
    clearTimeout(timer);
    timer = setTimeout(() => controllers.sendAll(), PATIENCE);
  });
}

/** The lock only saves requests: where there is none, or it is taken away, the reducer still ignores a late answer. */
async function withLock(name: string, work: () => Promise<void>): Promise<void> {
  let working: Promise<void> | undefined;
  const start = (): Promise<void> => (working ??= work());
  try {
    await navigator.locks
      .request(name, { signal: timeLimit(PATIENCE) }, start)
      .catch(() => working ?? navigator.locks.request(name, { steal: true }, start));
  } catch {
    // Blocked storage and plain HTTP have no locks.
  }
  return start();
}
