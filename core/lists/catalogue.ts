import * as v from "valibot";
import { ListSummarySchema } from "../contract/fields.ts";
import type { ListSummary } from "./word-list.ts";

const CatalogueSchema = v.object({ version: v.literal(1), lists: v.array(ListSummarySchema) });

/** The operator's lists under one key, because listing KV's keys has a small daily quota. */
export function packCatalogue(lists: ListSummary[]): string {
  return JSON.stringify(v.parse(CatalogueSchema, { version: 1, lists }));
}

/** An unreadable catalogue only leaves lists out of the picker; they still play. */
export function operatorListsIn(stored: string): ListSummary[] {
  const catalogue = v.safeParse(v.pipe(v.string(), v.parseJson(), CatalogueSchema), stored);
  return catalogue.success ? catalogue.output.lists : [];
}
