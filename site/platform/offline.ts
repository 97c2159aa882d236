/** Whether the page's files and her language's lists are on this device. */
export function isStoredHere(): boolean {
  // In a sandboxed frame, even asking is refused.
  return window === top && Boolean(navigator.serviceWorker?.controller);
}

/** Late enough that it takes nothing from the first game. */
const STORE_AFTER = 3000;

export function storeHere(language: string): void {
  if (window !== top) return;
  setTimeout(
    () => navigator.serviceWorker?.register(`/service-worker.js?language=${language}`).catch(() => {}),
    STORE_AFTER,
  );
}
