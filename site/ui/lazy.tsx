import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A component whose code is fetched when it is first shown, so that the first game stays light. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;

  return (props) => {
    const [state, setState] = useState<"loaded" | "failed">();
    useLayoutEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return null;
    return (
      <p class="toast" role="alert">
        That part of the page did not load.
        <button type="button" class="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    );
  };
}
