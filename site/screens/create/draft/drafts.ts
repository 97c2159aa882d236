import { browserStore } from "../../../platform/storage.ts";
import type { Change, Draft } from "./draft.ts";
import { forgetFile, isOnlyInMemory } from "./files.ts";
import { DRAFTS } from "./format.ts";

const drafts = browserStore(DRAFTS);

export function storedDraft(listId: string): Draft | undefined {
  return new Map(Object.entries(drafts.read())).get(listId);
}

/** `fresh` is the draft to change if none is stored yet. */
export function changeDraft(listId: string, fresh: Draft, change: Change): void {
  tidyingUp(listId, () => drafts.update((all) => ({ ...all, [listId]: change(all[listId] ?? fresh) })));
}

/** With `saved`, only if it is still that: she may have typed on during a slow save, in another tab or after a Back. */
export function discardDraft(listId: string, saved = storedDraft(listId)): void {
  if (JSON.stringify(saved) !== JSON.stringify(storedDraft(listId))) return;
  tidyingUp(listId, () => drafts.update(({ [listId]: _, ...others }) => others));
}

/** A file's bytes go when its draft no longer names it. */
function tidyingUp(listId: string, update: () => void): void {
  const files = (): string[] =>
    storedDraft(listId)?.sources.flatMap(({ id, name }) => (name === undefined ? [] : id)) ?? [];
  const before = files();
  update();
  for (const id of before) if (!files().includes(id)) forgetFile(id);
}

// Here and not in the editor, since she may have gone on to another screen.
addEventListener("beforeunload", (event) => {
  const sources = Object.values(drafts.read()).flatMap((draft) => draft.sources);
  if (sources.some(({ id }) => isOnlyInMemory(id))) event.preventDefault();
});
