import type { LinkOptions } from "../../platform/routes.ts";
import { findMyList, type MyList, myLists } from "../../session/my-lists.ts";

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
