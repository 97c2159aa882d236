import { lazyModule } from "./ui/lazy.tsx";

/** One of the components in extras.ts, to be loaded when it is first shown. */
export const extra = lazyModule(() => import("./extras.ts"));
