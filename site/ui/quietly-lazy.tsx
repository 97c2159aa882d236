import type { ComponentChildren, FunctionComponent } from "preact";
import { redraw } from "../redraw.ts";

/**
 * Like `lazyModule`, for what a game plays without. A failure is not worth a message or a reload: it is tried again at
 * the next drawing. Until it is there, a component's children are shown in its place.
 */
export function quietlyLazy<Module>(
  load: () => Promise<Module>,
): <Name extends keyof Module>(name: Name) => Module[Name] {
  let module: Module | undefined;
  let isAskedFor = false;

  async function tryToLoad(): Promise<void> {
    isAskedFor = true;
    module = await load().catch(() => undefined);
    if (module) redraw();
    else isAskedFor = false;
  }

  return (name) => {
    function Lazy(props: { children?: ComponentChildren }): ComponentChildren {
      const Loaded = module?.[name] as FunctionComponent | undefined;
      if (!isAskedFor) void tryToLoad();
      return Loaded ? <Loaded {...props} /> : props.children;
    }
    return Lazy as Module[typeof name];
  };
}
