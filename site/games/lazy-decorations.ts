import { optionalModule } from "../ui/optional.tsx";

/** A drawing that is fetched when it is first shown. */
export const decoration = optionalModule(() => import("./decorations/decorations.ts"));
