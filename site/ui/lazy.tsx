import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { delayAfter } from "../../core/base/time.ts";
import { pause, timeLimit, tooLong } from "../platform/retry.ts";
import { isAllSaved } from "../platform/storage.ts";
import type { Reader } from "../text/catalogue.ts";
import { loadSentences, notLoaded, sentencesPath, text } from "../text/text.ts";

/** A page that was reloaded this recently is not reloaded again unasked, since that has not helped. */
const JUST_RELOADED = 60_000;

export type Menu = "Chooser" | "Statistics" | "Help" | "Languages";

/** The lazy dialog that is open. If it needed a reload, it is open again after that. */
export const dialog = signal<Menu | "Summary" | "StartAgain" | undefined>(history.state?.dialog);
if (dialog.peek()) history.replaceState({ ...history.state, dialog: undefined }, "");

export function showDialog(name?: typeof dialog.value): void {
  dialog.value = name;
}

export function reload(): void {
  history.replaceState({ ...history.state, dialog: dialog.peek(), reloadedAt: Date.now() }, "");
  location.reload();
}

export function mayReloadUnasked(): boolean {
  return isAllSaved() && !(Date.now() - history.state?.reloadedAt < JUST_RELOADED);
}

/** Asks for one of this build's own files. It is "gone" after a deploy. A Wi-Fi login page answers too, but not so. */
export async function buildOnServer(): Promise<"there" | "gone" | undefined> {
  const response = await fetch(sentencesPath(), { cache: "no-store", signal: timeLimit() }).catch(() => undefined);
  if (response?.status === 404) return "gone";
  return response?.ok && response.headers.get("Content-Type")?.includes("javascript") ? "there" : undefined;
}

interface Waiting {
  /** Only a dialog can be given up on. A screen would be left blank. */
  onClose?(): void;
  /** What stays on show while it loads. */
  children?: ComponentChildren;
}

/**
 * A component that is fetched, with its reader's sentences, when it is first shown. A browser remembers a script or
 * a style that failed, and a deploy removes the old ones. So it is fetched once, and after that only a reload helps.
 * One that is `optional` is simply left out.
 */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  reader: Reader | "optional" = "explorer",
): FunctionComponent<Props> {
  const component = signal<FunctionComponent<Props>>();
  let loading: Promise<unknown> | undefined;

  async function tryToLoad(): Promise<"loaded" | "waiting" | "needs-reload"> {
    if (!navigator.onLine) return "waiting";
    loading ??= load();
    const loadingAll = Promise.all([loading, loadSentences(reader === "optional" ? "explorer" : reader)]).then(
      ([found]) => {
        // A Wi-Fi login page passes for a style sheet with no rules.
        const sheets = [...document.styleSheets].filter(({ href }) => href?.startsWith(location.origin));
        if (sheets.some(({ cssRules }) => cssRules.length === 0)) return undefined;
        component.value = found as FunctionComponent<Props>;
        return "loaded" as const;
      },
    );
    // A stalled download may yet end, so it is she who says whether to start again.
    const result = await Promise.race([loadingAll, tooLong().catch(() => "needs-reload" as const)]).catch(
      () => undefined,
    );
    if (result || reader === "optional") return result ?? "needs-reload";
    if (!(await buildOnServer())) return "waiting";
    if (mayReloadUnasked()) reload();
    return "needs-reload";
  }

  return (props: Props & Waiting) => {
    const Loaded = component.value;
    const [result, setResult] = useState<string>();
    useLayoutEffect(() => {
      let isWanted = !Loaded;
      async function keepTrying(): Promise<void> {
        for (let tries = 1; isWanted; tries++) {
          const latest = await tryToLoad();
          setResult(latest);
          if (latest !== "waiting") return;
          await pause(delayAfter(tries));
        }
      }
      void keepTrying();
      return () => {
        isWanted = false;
      };
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (reader === "optional" || (!result && props.children)) return props.children ?? null;
    const { onClose } = props;
    return (
      <div class={!result ? "toast slow" : onClose ? "toast" : "toast in-place"} role={result ? "alert" : undefined}>
        {!result ? text.player.loading : result === "waiting" ? notLoaded() : text.player.needsReload}
        {result === "needs-reload" && (
          <button type="button" class="button" onClick={reload}>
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
