import { isObject, store } from "./storage.ts";

export interface Settings {
  /** Unset until the player chooses. */
  picture?: "gallows" | "balloons";
  alphabetical?: boolean;
}

export const settings = store<Settings>("settings", (stored) => (isObject(stored) ? stored : {}));
