import { type LinkOptions, queryOf, withQuery } from "../link-options.ts";
import { type MyList, myLists } from "../my-lists.ts";

export function playPath(id: string, options: LinkOptions = {}): string {
  return withQuery(`/l/${encodeURIComponent(id)}`, queryOf(options));
}

export function editPath({ id, ownerKey }: Pick<MyList, "id" | "ownerKey">): string {
  return `/create#edit=${id}&key=${ownerKey}`;
}

export function findMyList(id: string): MyList | undefined {
  return myLists.read().find((list) => list.id === id);
}

export function rememberList({ id, ownerKey, title, size, savedAt }: MyList): void {
  myLists.update((lists) => [{ id, ownerKey, title, size, savedAt }, ...lists.filter((list) => list.id !== id)]);
}

export function forgetList(id: string): void {
  myLists.update((lists) => lists.filter((list) => list.id !== id));
}
