import type { FunctionComponent, JSX } from "preact";
import { redraw } from "../redraw.ts";

type Decorations = typeof import("./decorations/decorations.ts");

let module: Decorations | undefined;
let isLoading = false;

function load(): void {
  isLoading = true;
  import("./decorations/decorations.ts")
    .then((loaded) => {
      module = loaded;
      redraw();
    })
    .catch(() => {
      isLoading = false;
    });
}

/** A drawing that is fetched when it is first shown. A game plays without it, so a failure is not worth a message. */
export function decoration<Name extends keyof Decorations>(name: Name): Decorations[Name] {
  function Lazy(props: object): JSX.Element | null {
    const Loaded = module?.[name] as FunctionComponent | undefined;
    if (!isLoading) load();
    return Loaded ? <Loaded {...props} /> : null;
  }
  return Lazy as Decorations[Name];
}
