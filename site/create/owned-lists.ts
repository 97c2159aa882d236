import { type LinkOptions, queryOf, withQuery } from "../link-options.ts";
import { LONGEST_LAG, type MyList, myLists } from "../my-lists.ts";

export function playPath(id: string, options: LinkOptions = {}): string {
  return withQuery(`/l/${encodeURIComponent(id)}`, queryOf(options));
}

export function editPath({ id, ownerKey }: Pick<MyList, "id" | "ownerKey">): string {
  return `/create#edit=${id}&key=${ownerKey}`;
}

export function findMyList(id: string): MyList | undefined {
  return myLists.read().find((list) => list.id === id);
}

export function rememberList({ id, ownerKey, title, size, savedAt, replaced = justReplaced(id) }: MyList): void {
  const kept = { id, ownerKey, title, size, savedAt, ...(replaced.length > 0 && { replaced }) };
  myLists.update((lists) => [kept, ...lists.filter((list) => list.id !== id)]);
}

/** Only for a while, since someone may put the old words back, and they would have the old revision. */
export function justReplaced(id: string): string[] {
  const { replaced, savedAt = 0 } = findMyList(id) ?? {};
  return Array.isArray(replaced) && Date.now() - savedAt < LONGEST_LAG ? replaced : [];
}

export function forgetList(id: string): void {
  myLists.update((lists) => lists.filter((list) => list.id !== id));
}
