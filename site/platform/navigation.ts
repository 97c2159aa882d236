import { useLayoutEffect } from "preact/hooks";
import { redraw } from "../redraw.ts";
import { homeAddress } from "../session/home.ts";

/*
 * A dialog adds a spare entry to the history, so that Back closes it. Taking that entry out again would race with
 * the next tap, so it stays: the next address or dialog reuses it, and Back passes over it.
 */

/** The path that the page was reloaded or restored at, if it was. */
export const resumedPath: string | undefined = history.state ? location.pathname : undefined;

let shownAddress = location.href;
let isOnSpareEntry: boolean = history.state?.isSpare ?? false;
let addressUnderDialog = location.href;
const dialogClosers = new Set<() => void>();

function writeEntry(how: "pushState" | "replaceState", address: string, isSpare: boolean): void {
  history[how]({ isSpare }, "", address);
  shownAddress = address;
  isOnSpareEntry = isSpare;
}

/** `/` leads to the last game chosen, unless the address asks for a game of its own. */
function resolve(address: string): string {
  const { href, origin, pathname, search, hash } = new URL(address, location.href);
  if (pathname !== "/" || hash || /[?&](?:mode|difficulty|misses|clue|teams)=/.test(search)) return href;
  const home = homeAddress();
  if (!/^\/(?:l\/|\?)/.test(home)) return href;
  return origin + home + (home.includes("?") ? search.replace("?", "&") : search);
}

/** Goes to another of the page's addresses without a reload, which would lose words kept only in memory. */
export function navigate(address: string, how: "pushState" | "replaceState" = "pushState"): void {
  const href = resolve(address);
  if (isOnSpareEntry || dialogClosers.size > 0) writeEntry("replaceState", href, href === addressUnderDialog);
  else writeEntry(href === location.href ? "replaceState" : how, href, false);
  redraw();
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
  redraw();
  focusMain();
}

/** Any other click on a link asks for a new tab or window. */
export function isPlainClick({ ctrlKey, metaKey, shiftKey }: MouseEvent): boolean {
  return !ctrlKey && !metaKey && !shiftKey;
}

function onClick(event: MouseEvent): void {
  const href = (event.target as Element).closest?.("a")?.getAttribute("href");
  if (!href?.startsWith("/") || event.defaultPrevented || !isPlainClick(event)) return;
  event.preventDefault();
  navigate(href);
}

export function startNavigation(): void {
  // An entry with a state was shown before, and must open the same game again.
  if (!history.state) writeEntry("replaceState", resolve(location.href), false);
  addEventListener("popstate", onTravel);
  addEventListener("click", onClick);
}

/** Where focus goes when the control that had it is gone. */
export function focusMain(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Hangword` : "Hangword";
  }, [title]);
}
