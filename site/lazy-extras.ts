import type { FunctionComponent } from "preact";
import type * as Extras from "./extras.ts";
import { lazy } from "./ui/lazy.tsx";

/** One of the components in extras.ts, to be loaded when it is first shown. */
export function extra<Name extends keyof typeof Extras>(name: Name): (typeof Extras)[Name] {
  const load = async (): Promise<unknown> => (await import("./extras.ts"))[name];
  return lazy(name, load as () => Promise<FunctionComponent>) as (typeof Extras)[Name];
}
