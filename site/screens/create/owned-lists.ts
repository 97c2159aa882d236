import { type LinkOptions, queryOf, withQuery } from "../../platform/routes.ts";
import { findMyList, type MyList, myLists } from "../../session/my-lists.ts";

export function playPath(id: string, options: LinkOptions = {}): string {
  return withQuery(`/l/${encodeURIComponent(id)}`, queryOf(options));
}

export function editPath({ id, ownerKey }: Pick<MyList, "id" | "ownerKey">): string {
  return `/create#edit=${id}&key=${ownerKey}`;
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
