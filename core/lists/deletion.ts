import * as v from "valibot";

/*
 * A deleted list leaves a mark in KV, with nothing of its words. Without one, a restore could not tell it from a list
 * that was lost, and a list's object could not learn that the operator has taken it down.
 */

export const DELETED_PREFIX = "deleted:";

const DeletionSchema = v.object({ version: v.literal(1), by: v.picklist(["owner", "operator"]), at: v.string() });
export type Deletion = v.InferOutput<typeof DeletionSchema>;

/** `at` is an ISO time. */
export function packDeletion(by: Deletion["by"], at: string): string {
  return JSON.stringify({ version: 1, by, at } satisfies Deletion);
}

export function openDeletion(stored: string | null): Deletion | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), DeletionSchema), stored);
  return success ? output : undefined;
}
