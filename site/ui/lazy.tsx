import type { FunctionComponent, JSX } from "preact";
import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import { pause } from "../platform/retry.ts";
import { isAllSaved } from "../platform/storage.ts";
import type { Audience } from "../text/catalogue.ts";
import { text } from "../text/play.ts";
import { withSentences } from "../text/text.ts";

const RETRY_DELAY = 2000;

let holdsUnsavedWork = false;

/** What the page was reloaded for. It is opened once. */
let reloadedFor: string | undefined = history.state?.reloadedFor;
if (reloadedFor) history.replaceState({ ...history.state, reloadedFor: undefined }, "");
/** Until this has loaded, the reload has not helped, and another would only start a loop. */
let stillMissing = reloadedFor;

/** For a screen with work that a reload would lose. From then on the page asks before it reloads. */
export function askBeforeReloading(): void {
  holdsUnsavedWork = true;
}

/** Which lazy dialog is open, by its name. One that needed a reload is open again after it. */
export function useDialog<Name extends string>(): [Name | undefined, Dispatch<StateUpdater<Name | undefined>>] {
  const [dialog, setDialog] = useState(reloadedFor as Name | undefined);
  function change(next: StateUpdater<Name | undefined>): void {
    reloadedFor = undefined;
    setDialog(next);
  }
  return [dialog, change];
}

type Result = "loaded" | "offline" | "needs-reload";

/** A module of components that is fetched when one of them is first shown, so that the first game stays light. */
export function lazyModule<Module>(
  load: () => Promise<Module>,
  audience?: Audience,
): <Name extends keyof Module & string>(name: Name) => Module[Name] {
  let module: Module | undefined;

  async function tryToLoad(): Promise<Result> {
    // Some browsers remember a script that failed to load, and a deploy removes the old ones. Then only a reload helps.
    if (!navigator.onLine) return "offline";
    module = await withSentences(load(), audience).catch(() => module);
    if (!module) return (await isServerThere()) ? "needs-reload" : "offline";
    return "loaded";
  }

  return (name) => {
    function Lazy(props: Pick<LoadingProps, "onClose" | "children">): JSX.Element {
      const [result, setResult] = useState<Result>();
      if (module) {
        const Loaded = module[name] as FunctionComponent<typeof props>;
        return <Loaded {...props} />;
      }
      return <Loading {...props} name={name} result={result} tryToLoad={tryToLoad} onResult={setResult} />;
    }
    return Lazy as Module[typeof name];
  };
}

interface LoadingProps {
  name: string;
  result: Result | undefined;
  tryToLoad(): Promise<Result>;
  onResult(result: Result): void;
  /** Only a dialog can be given up on. A screen would be left blank. */
  onClose?(): void;
  /** What stays on show while it loads. */
  children?: JSX.Element;
}

/** Keeps trying for as long as it is on show, and says how that is going. */
function Loading({ name, result, tryToLoad, onResult, onClose, children }: LoadingProps): JSX.Element {
  function reload(): void {
    history.replaceState({ ...history.state, reloadedFor: name }, "");
    location.reload();
  }

  useLayoutEffect(() => {
    let isWanted = true;
    async function keepTrying(): Promise<void> {
      const result = await tryToLoad();
      if (result === "loaded" && name === stillMissing) stillMissing = undefined;
      if (!isWanted) return;
      const mayReload = !stillMissing && !holdsUnsavedWork && isAllSaved();
      if (result === "needs-reload" && mayReload) return reload();
      onResult(result);
      if (result !== "offline") return;
      await pause(RETRY_DELAY);
      if (isWanted) void keepTrying();
    }
    void keepTrying();
    return () => {
      isWanted = false;
    };
  }, []);

  if (!result) return children ?? <p class="toast slow">{text.loading}</p>;
  return (
    <div class={onClose ? "toast" : "toast in-place"} role="alert">
      {result === "offline" ? text.notLoaded : text.needsReload}
      {result === "needs-reload" && (
        <button type="button" class="button" onClick={reload}>
          {text.reload}
        </button>
      )}
      {onClose && (
        <button type="button" class="button" onClick={onClose}>
          {text.close}
        </button>
      )}
    </div>
  );
}

/** Asks for a small file of ours, since a Wi-Fi login page answers too. */
export function isServerThere(): Promise<boolean> {
  return fetch("/manifest.webmanifest", { cache: "no-store" })
    .then((response) => response.json())
    .then(Boolean, () => false);
}
