import { operatorListsIn, packCatalogue } from "../core/lists/catalogue.ts";
import { CATALOGUE_KEY, kvKeyOf, LIST_PREFIX } from "../core/lists/ids.ts";
import { openStoredValue } from "../core/lists/stored-value.ts";
import type { ListSummary } from "../core/lists/word-list.ts";
import type { Kv } from "./kv.ts";

/** What this command has just done to lists, by id: the new summary, or undefined for one that it removed. */
export type Changes = Map<string, ListSummary | undefined>;

/**
 * Makes the catalogue, which the page's picker shows, agree with the operator's stored lists. Call it after changing them.
 * It checks every list, so it also mends what two commands at once, or plain wrangler, left wrong.
 */
export async function updatePicker(kv: Kv, changes: Changes): Promise<void> {
  const catalogued = operatorListsIn(String((await kv.get(CATALOGUE_KEY)) ?? ""));
  const wanted = packCatalogue(await operatorLists(kv, catalogued, changes));
  if (wanted !== packCatalogue(catalogued)) await kv.put({ name: CATALOGUE_KEY, value: Buffer.from(wanted) });
}

/** The listing of keys and the catalogue can each be out of date. Where they disagree, the list itself is read. */
async function operatorLists(kv: Kv, catalogued: ListSummary[], changes: Changes): Promise<ListSummary[]> {
  const listed = (await kv.keys(LIST_PREFIX)).flatMap(({ metadata }) =>
    metadata?.origin === "operator" ? metadata : [],
  );
  const lists: ListSummary[] = [];
  for (const id of new Set([...catalogued.map(({ id }) => id), ...listed.map(({ id }) => id), ...changes.keys()])) {
    const [inCatalogue, inListing] = [catalogued, listed].map((all) => all.find((list) => list.id === id));
    const agree = inCatalogue && inListing && packCatalogue([inCatalogue]) === packCatalogue([inListing]);
    const summary = changes.has(id) ? changes.get(id) : agree ? inCatalogue : await storedSummary(kv, id);
    if (summary) lists.push(summary);
  }
  return lists;
}

async function storedSummary(kv: Kv, id: string): Promise<ListSummary | undefined> {
  const bytes = await kv.get(kvKeyOf(id));
  try {
    const list = bytes && (await openStoredValue(id, bytes));
    return list?.label.origin === "operator" ? list.summary(id) : undefined;
  } catch {
    // A list that cannot be opened cannot be played, so it is not offered.
    return undefined;
  }
}
