import type { FunctionComponent, JSX } from "preact";
import { pause } from "../platform/retry.ts";
import { redraw } from "../redraw.ts";

const RETRY_DELAY = 2000;

/** Like `lazyModule`, for what a game plays without: nothing is drawn meanwhile, and a failure is worth no message. */
export function optionalModule<Module>(
  load: () => Promise<Module>,
): <Name extends keyof Module>(name: Name) => Module[Name] {
  let module: Module | undefined;
  let isLoading = false;

  async function tryToLoad(): Promise<void> {
    isLoading = true;
    module = await load().catch(() => undefined);
    if (module) return redraw();
    await pause(RETRY_DELAY);
    isLoading = false;
  }

  return (name) => {
    function Optional(props: object): JSX.Element | null {
      const Loaded = module?.[name] as FunctionComponent | undefined;
      if (!isLoading) void tryToLoad();
      return Loaded ? <Loaded {...props} /> : null;
    }
    return Optional as Module[typeof name];
  };
}
