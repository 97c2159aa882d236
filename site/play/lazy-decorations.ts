import { quietlyLazy } from "../ui/quietly-lazy.tsx";

export const decoration = quietlyLazy(() => import("./decorations/decorations.ts"));
