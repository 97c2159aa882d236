import { DELETED_PREFIX, type Deletion, openDeletion, packDeletion } from "../core/lists/deletion.ts";
import { batchesOf, type Kv } from "./kv.ts";

/** Call it before the list is deleted, so that a command which is cut short leaves no unmarked gap. */
export async function markDeleted(kv: Kv, id: string): Promise<void> {
  await kv.put({ name: DELETED_PREFIX + id, value: Buffer.from(packDeletion("operator", new Date().toISOString())) });
}

/** Call it after the list is stored. */
export async function unmarkDeleted(kv: Kv, id: string): Promise<void> {
  await kv.delete(DELETED_PREFIX + id);
}

/** Those of the ids that have a mark. One that cannot be opened still counts, and so does one that is not listed yet. */
export async function deletionsOf(kv: Kv, ids: string[]): Promise<Map<string, Deletion | undefined>> {
  const found = new Map<string, Deletion | undefined>();
  if (ids.length === 0) return found;
  const listed = new Set((await kv.keys(DELETED_PREFIX)).map(({ name }) => name));
  for (const batch of batchesOf(ids)) {
    const marks = await kv.getTexts(batch.map((id) => DELETED_PREFIX + id));
    for (const [at, id] of batch.entries()) {
      const mark = marks[at] ?? null;
      if (mark !== null || listed.has(DELETED_PREFIX + id)) found.set(id, openDeletion(mark));
    }
  }
  return found;
}
