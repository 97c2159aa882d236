import { partOf } from "./text.ts";

export const text = partOf("play");
