import { browserStore } from "./storage/browser.ts";
import { itemsOf } from "./storage/shapes.ts";

/** How long after a save KV may still answer with the old words, or say that a new list does not exist. */
export const LONGEST_LAG = 120_000;

export interface MyList {
  id: string;
  ownerKey: string;
  title: string;
  size: number;
  savedAt: number;
  /** The revisions that this browser has just saved over. KV may still answer with one of them. */
  replaced?: string[];
}

export const myLists = browserStore({
  name: "lists",
  version: 1,
  open: (data) =>
    itemsOf<MyList>(data, ({ id, ownerKey, title }) => [id, ownerKey, title].every((text) => typeof text === "string")),
});
