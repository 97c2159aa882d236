import type { LinkOptions } from "../platform/routes.ts";
import { browserStore } from "../platform/storage.ts";
import { itemsOf } from "../platform/store.ts";

export interface MyList {
  id: string;
  ownerKey: string;
  title: string;
  size: number;
  savedAt: number;
  /** As she last chose them for its link. */
  linkOptions?: LinkOptions;
}

export const myLists = browserStore({
  name: "lists",
  version: 1,
  open: (data) =>
    itemsOf<MyList>(data, ({ id, ownerKey, title }) => [id, ownerKey, title].every((text) => typeof text === "string")),
});

export function findMyList(id: string): MyList | undefined {
  return myLists.read().find((list) => list.id === id);
}

export function rememberList({ id, ownerKey, title, size, savedAt }: MyList): void {
  const kept = { id, ownerKey, title, size, savedAt, linkOptions: findMyList(id)?.linkOptions };
  myLists.update((lists) => [kept, ...lists.filter((list) => list.id !== id)]);
}

export function keepLinkOptions(id: string, linkOptions: LinkOptions): void {
  myLists.update((lists) => lists.map((list) => (list.id === id ? { ...list, linkOptions } : list)));
}

export function forgetList(id: string): void {
  myLists.update((lists) => lists.filter((list) => list.id !== id));
}
