import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Browsers remember a script or style that failed to load, so after one only a reload is reliable. */
let hasFailed = false;

/** A component whose code is fetched when it is first shown, so that the first game stays light. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;

  return (props) => {
    const [state, setState] = useState<"loaded" | "failed" | "dismissed">();
    useLayoutEffect(() => {
      if (Loaded) return;
      (hasFailed ? Promise.reject() : load()).then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => {
          hasFailed = true;
          setState("failed");
        },
      );
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return null;
    const { onClose = () => setState("dismissed") } = props as { onClose?(): void };
    return (
      <div class="toast" role="alert">
        That did not load. Once you are online, reload: your game is kept.
        <button type="button" class="button" onClick={() => navigator.onLine && location.reload()}>
          Reload
        </button>
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </div>
    );
  };
}
