import { itemsOf, store } from "./storage.ts";

export interface MyList {
  id: string;
  ownerKey: string;
  title: string;
  size: number;
  savedAt: number;
}

export const myLists = store("lists", (stored) =>
  itemsOf<MyList>(stored, ({ id, ownerKey, title }) => [id, ownerKey, title].every((text) => typeof text === "string")),
);
