import { browserStore } from "../platform/storage.ts";
import { itemsOf } from "../platform/store.ts";

/** Something that this browser has the key to. */
export interface Noted {
  /** When it was last changed here, which settles it between two devices. */
  notedAt?: number;
}

export interface MyList extends Noted {
  id: string;
  ownerKey: string;
  title: string;
  size: number;
  savedAt: number;
}

export const myLists = browserStore({
  name: "lists",
  version: 1,
  open: (data) =>
    itemsOf<MyList>(data, ({ id, ownerKey, title }) => [id, ownerKey, title].every((text) => typeof text === "string")),
});

/** The lists and classes that she has given up, so that another device does not bring them back. */
export const forgotten = browserStore({
  name: "forgotten",
  version: 1,
  open: (data) => itemsOf<{ id: string } & Noted>(data, ({ id }) => typeof id === "string"),
});

export function findMyList(id: string): MyList | undefined {
  return myLists.read().find((list) => list.id === id);
}

export function rememberList({ id, ownerKey, title, size, savedAt }: MyList): void {
  const kept = { id, ownerKey, title, size, savedAt, notedAt: Date.now() };
  myLists.update((lists) => [kept, ...lists.filter((list) => list.id !== id)]);
}

export function noteForgotten(id: string, known: Noted | undefined): void {
  // Later than it was noted, even by a device whose clock is ahead.
  const mark = { id, notedAt: Math.max(Date.now(), (known?.notedAt ?? 0) + 1) };
  forgotten.update((all) => [mark, ...all.filter((other) => other.id !== id)]);
}

export function forgetList(id: string): void {
  noteForgotten(id, findMyList(id));
  myLists.update((lists) => lists.filter((list) => list.id !== id));
}
