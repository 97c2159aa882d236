import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isStoredHere } from "../platform/offline.ts";
import { tooLong } from "../platform/retry.ts";
import type { Reader } from "../text/catalogue.ts";
import { loadSentences, notLoaded, text } from "../text/text.ts";

export type Menu = "More" | "Chooser" | "Statistics" | "Help" | "Languages";

/** The lazy dialog that is open. */
export const dialog = signal<Menu | "Summary" | "StartAgain" | undefined>(undefined);

export function showDialog(name?: typeof dialog.value): void {
  dialog.value = name;
}

interface Waiting {
  /** Only a dialog can be given up on. A screen would be left blank. */
  onClose?(): void;
  /** What stays on show while it loads. */
  children?: ComponentChildren;
}

/**
 * A component that is fetched, with its reader's sentences, when it is first shown. Once the service worker has the
 * files that cannot fail. Before then a browser may remember a failure, which only a reload mends.
 * One that is `optional` is simply left out.
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  reader: Reader | "optional" = "explorer",
): FunctionComponent<Props> {
  const component = signal<FunctionComponent<Props>>();
  let loading: Promise<FunctionComponent<Props>> | undefined;

  async function tryToLoad(): Promise<void> {
    loading ??= load();
    const [found] = await Promise.all([loading, loadSentences(reader === "optional" ? "explorer" : reader)]);
    // A Wi-Fi login page passes for a style sheet with no rules.
    const sheets = [...document.styleSheets].filter(({ href }) => href?.startsWith(location.origin));
    if (sheets.some(({ cssRules }) => cssRules.length === 0)) throw new TypeError();
    component.value = found;
  }

  return (props: Props & Waiting) => {
    const Loaded = component.value;
    const [state, setState] = useState<"offline" | "failed">();
    useLayoutEffect(() => {
      const wanted = new AbortController();
      const start = (): void => void Promise.race([tryToLoad(), tooLong()]).catch(() => setState("failed"));
      if (Loaded) return undefined;
      if (navigator.onLine || isStoredHere()) start();
      else {
        setState("offline");
        addEventListener("online", start, wanted);
      }
      return () => wanted.abort();
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (reader === "optional" || (!state && props.children)) return props.children ?? null;
    const { onClose } = props;
    return (
      <div class={!state ? "toast slow" : onClose ? "toast" : "toast in-place"} role={state && "alert"}>
        {!state ? text.player.loading : state === "offline" ? notLoaded() : text.player.needsReload}
        {state === "failed" && (
          <button type="button" class="button" onClick={() => location.reload()}>
            {text.player.reload}
          </button>
        )}
        {onClose && (
          <button type="button" class="button" onClick={onClose}>
            {text.player.close}
          </button>
        )}
      </div>
    );
  };
}
