import { base64url } from "jose";
import { Refusal } from "../../core/contract/refusal.ts";
import type { WordList } from "../../core/lists/word-list.ts";

const REVISION_BYTES = 12;
/** A request that is cut off never says that it is done, so its claim must end by itself. */
const LONGEST_SAVE = 10_000;

const revisions = new WeakMap<WordList, string>();
const savesUnderWay = new Map<string, number>();

/** A digest of what is stored, so that lists from any release have one. */
export async function revisionOf(list: WordList): Promise<string> {
  const revision =
    revisions.get(list) ??
    base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", list.bytes), 0, REVISION_BYTES));
  revisions.set(list, revision);
  return revision;
}

/** KV cannot check and write in one step, so of two saves of a list that meet in this isolate, the later is refused. */
export async function savingAlone<Result>(id: string, save: () => Promise<Result>): Promise<Result> {
  if (Date.now() - (savesUnderWay.get(id) ?? 0) < LONGEST_SAVE) throw new Refusal({ reason: "edit_conflict" });
  savesUnderWay.set(id, Date.now());
  try {
    return await save();
  } finally {
    savesUnderWay.delete(id);
  }
}
