import { partOf } from "./language.ts";

export const text = partOf("teams");
