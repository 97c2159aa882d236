import * as v from "valibot";
import { browserStore } from "../../../platform/storage.ts";
import { isObject } from "../../../platform/store.ts";
import type { Change, Draft } from "./draft.ts";

/** The id of a new list's draft. Every other is kept by the id of the list that it edits. */
export const NEW_LIST = "";

/** Damaged items are left out, so that they do not cost the rest. */
export const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((items) => items.filter((one) => v.is(item, one)) as v.InferOutput<Item>[]),
    ),
    [],
  );

const Text = v.fallback(v.string(), "");
export const StoredEntry = v.object({ word: v.string(), clue: v.nullable(v.string()) });

export const StoredDraft = v.object({
  title: Text,
  language: Text,
  clueLanguage: Text,
  rows: listOf(v.looseObject({ word: v.string(), clue: v.string() })),
  text: Text,
  base: v.optional(
    v.looseObject({ revision: v.string(), title: v.string(), language: v.string(), words: v.array(StoredEntry) }),
  ),
  conflicts: listOf(v.object({ mine: v.nullable(StoredEntry), theirs: v.nullable(StoredEntry) })),
  theirTitle: v.optional(v.string()),
  unconfirmed: v.optional(v.number()),
  lostFiles: v.optional(v.array(v.string())),
});

/** Versions 1 and 2 are under another key, since earlier-drafts.ts needs time to read their files. */
export const drafts = browserStore<Record<string, Draft>>({
  name: "drafts",
  version: 3,
  open: (stored) =>
    Object.fromEntries(
      Object.entries(isObject(stored) ? stored : {}).flatMap(([id, data]) => {
        const parsed = v.safeParse(StoredDraft, data);
        return parsed.success ? [[id, parsed.output]] : [];
      }),
    ),
});

export function storedDraft(listId: string): Draft | undefined {
  return new Map(Object.entries(drafts.read())).get(listId);
}

/** `fresh` is the draft to change if none is stored yet. */
export function changeDraft(listId: string, fresh: Draft, change: Change): void {
  drafts.update((all) => ({ ...all, [listId]: change(all[listId] ?? fresh) }));
}

/** With `saved`, only if it is still that: she may have typed on during a slow save, in another tab or after a Back. */
export function discardDraft(listId: string, saved = storedDraft(listId)): void {
  if (JSON.stringify(saved) === JSON.stringify(storedDraft(listId)))
    drafts.update(({ [listId]: _, ...others }) => others);
}
