import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { routeOf } from "./routes.ts";

/*
 * A dialog adds a spare entry to the history, so that Back closes it. Taking that entry out again would race with
 * the next tap, so it stays: the next address or dialog reuses it, and Back passes over it.
 */

/** Whether the page was reloaded or restored. Opening the same address again keeps the entry's state too. */
export const isResumed =
  history.state !== null &&
  !performance
    .getEntriesByType("navigation")
    .some((entry) => (entry as PerformanceNavigationTiming).type === "navigate");

export const route = signal(routeOf(new URL(location.href)));

let shownAddress = location.href;
let isOnSpareEntry: boolean = history.state?.isSpare ?? false;
let addressUnderDialog = location.href;
const dialogClosers = new Set<() => void>();

function writeEntry(how: "pushState" | "replaceState", address: string, isSpare: boolean): void {
  history[how]({ isSpare }, "", address);
  shownAddress = address;
  isOnSpareEntry = isSpare;
}

function show(): void {
  route.value = routeOf(new URL(location.href));
  focusMain();
}

/** Goes to another of the page's addresses without a reload, which would lose words kept only in memory. */
export function navigate(address: string, how: "pushState" | "replaceState" = "pushState", isSameScreen = false): void {
  const { href } = new URL(address, location.href);
  if (isOnSpareEntry || dialogClosers.size > 0) writeEntry("replaceState", href, href === addressUnderDialog);
  else writeEntry(href === location.href ? "replaceState" : how, href, false);
  route.value = routeOf(new URL(location.href));
  if (isSameScreen) return;
  focusMain();
  scrollTo(0, 0);
}

/** Makes Back close a dialog. Returns the way to say that it is closed. */
export function closeOnBack(close: () => void): () => void {
  if (dialogClosers.size === 0) {
    addressUnderDialog = location.href;
    if (!isOnSpareEntry) writeEntry("pushState", location.href, true);
  }
  dialogClosers.add(close);
  // Not at once: a dialog that is drawn anew on another screen keeps its entry.
  return () => queueMicrotask(() => dialogClosers.delete(close));
}

function onTravel(): void {
  const showsNothingNew = isOnSpareEntry && dialogClosers.size === 0 && location.href === shownAddress;
  shownAddress = location.href;
  isOnSpareEntry = history.state?.isSpare ?? false;
  if (isOnSpareEntry) addressUnderDialog = location.href;
  if (showsNothingNew) history.back();
  for (const close of dialogClosers) close();
  show();
}

/** Any other click on a link asks for a new tab or window. */
export function isPlainClick({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return !ctrlKey && !metaKey && !shiftKey;
}

/** `resolve` says where a link, or the address that the page was opened at, really leads. */
export function startNavigation(resolve: (address: URL) => string): void {
  // An entry with a state was shown before, and must open the same game again.
  if (!history.state) writeEntry("replaceState", resolve(new URL(location.href)), false);
  route.value = routeOf(new URL(location.href));
  addEventListener("popstate", onTravel);
  addEventListener("click", (event) => {
    const href = (event.target as Element).closest?.("a")?.getAttribute("href");
    if (!href?.startsWith("/") || event.defaultPrevented || !isPlainClick(event)) return;
    event.preventDefault();
    navigate(resolve(new URL(href, location.href)));
  });
}

/** In another site's frame, only once the visitor has come into it: her keys may be busy elsewhere on that page. */
export function takeFocus(element: HTMLElement | null): void {
  if (window === top || document.hasFocus()) element?.focus({ preventScroll: true });
}

/** Where focus goes when the control that had it is gone. */
export function focusMain(): void {
  takeFocus(document.querySelector("main"));
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Hangword` : "Hangword";
  }, [title]);
}
