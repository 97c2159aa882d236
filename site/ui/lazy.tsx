import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pause } from "../pause.ts";
import { isAllSaved } from "../storage/browser.ts";
import { text } from "../text/play.ts";

const RETRY_DELAY = 2000;

let holdsUnsavedWork = false;

/** What the page was reloaded for, until it has opened. */
let reloadedFor: string | undefined = history.state?.reloadedFor;
if (reloadedFor) history.replaceState({ ...history.state, reloadedFor: undefined }, "");

/** For a screen with work that a reload would lose. From then on the page asks before it reloads. */
export function askBeforeReloading(): void {
  holdsUnsavedWork = true;
}

/** Which lazy dialog is open, by its name. One that needed a reload is open again after it. */
export function useDialog<Name extends string>(): [Name | undefined, (name: Name | undefined) => void] {
  return useState(reloadedFor as Name | undefined);
}

/** A component whose code is fetched when it is first shown, so that the first game stays light. */
export function lazy<Props extends object>(
  name: string,
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;

  function reload(): void {
    history.replaceState({ ...history.state, reloadedFor: name }, "");
    location.reload();
  }

  async function tryToLoad(): Promise<"loaded" | "offline" | "needs-reload"> {
    // Some browsers remember a script that failed to load, and a deploy removes the old ones. Then only a reload helps.
    if (!navigator.onLine) return "offline";
    Loaded = await load().catch(() => undefined);
    if (Loaded) return "loaded";
    return (await isServerThere()) ? "needs-reload" : "offline";
  }

  return (props) => {
    const [state, setState] = useState<"loaded" | "offline" | "needs-reload" | "dismissed">();
    const isDismissed = state === "dismissed";

    useLayoutEffect(() => {
      let isWanted = !Loaded && !isDismissed;
      async function keepTrying(): Promise<void> {
        const result = await tryToLoad();
        if (!isWanted) return;
        // If a reload has just failed to help, another would only start a loop.
        const mayReload = reloadedFor !== name && !holdsUnsavedWork && isAllSaved();
        if (result === "needs-reload" && mayReload) return reload();
        setState(result);
        if (result === "offline") return pause(RETRY_DELAY).then(() => void (isWanted && keepTrying()));
        if (reloadedFor === name) reloadedFor = undefined;
      }
      if (isWanted) void keepTrying();
      return () => {
        isWanted = false;
      };
    }, [isDismissed]);

    if (Loaded) return <Loaded {...props} />;
    if (state !== "offline" && state !== "needs-reload") return null;
    const { onClose = () => setState("dismissed") } = props as { onClose?(): void };
    return (
      <div class="toast" role="alert">
        {state === "offline" ? text.notLoaded : text.needsReload}
        {state === "needs-reload" && (
          <button type="button" class="button" onClick={reload}>
            {text.reload}
          </button>
        )}
        <button type="button" class="button" onClick={onClose}>
          {text.close}
        </button>
      </div>
    );
  };
}

/** Asks for a small file of ours, since a Wi-Fi login page answers too. */
function isServerThere(): Promise<boolean> {
  return fetch("/manifest.webmanifest", { cache: "no-store" })
    .then((response) => response.json())
    .then(Boolean, () => false);
}
