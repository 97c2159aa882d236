import type { TaskOptions } from "../../core/contract/room-requests.ts";
import { browserStore } from "./storage.ts";
import { isObject } from "./store.ts";

export interface Settings {
  /** Unset until the player chooses, or comes by a lesson. */
  picture?: "gallows" | "balloons";
  alphabetical?: boolean;
  smallLetters?: boolean;
  /** Of the interface. Unset, it follows the browser. */
  language?: string;
  /** The last link that asked for a language, as its tag and its path; and the one that she chose hers against. */
  languageLink?: string;
  overruledLink?: string;
  /** What she last said that a list's words, and its clues, were in. */
  lastLanguages?: { language?: string; clueLanguage?: string };
  /** What a teacher last chose for her pupils. */
  teaching?: Teaching;
  /** The address of the last game chosen, which `/` leads to. */
  home?: string;
  /** What the server last said of itself. */
  hasNoRooms?: true;
}

export type Teaching = Partial<
  Pick<TaskOptions, "activity" | "clue" | "prompt" | "capitals" | "reverse" | "letters" | "keys" | "maxMisses" | "size">
>;

export type Appearance = Required<Pick<Settings, "picture" | "alphabetical" | "smallLetters">>;

export const settings = browserStore<Settings>({
  name: "settings",
  version: 1,
  open: (data) => (isObject(data) ? data : {}),
});

export function changeSettings(changed: Settings): void {
  settings.update((old) => ({ ...old, ...changed }));
}
