import type { WordList } from "../../core/lists/word-list.ts";

const FRESH_FOR = 60_000;
const MOST_BYTES = 16 * 1024 * 1024;
/** A generous allowance for the objects around a list's bytes, so that many tiny lists are bounded too. */
const OVERHEAD_BYTES = 32 * 1024;

export interface Loaded {
  list: WordList;
  source: "kv" | "bundled";
}

/** An isolate's recent lists. Old ones are kept until there is no room, for when KV fails. */
export class ListCache {
  /** A Map keeps insertion order, which here is least recently used first. */
  private readonly items = new Map<string, { loaded: Loaded; storedAt: number }>();
  private bytes = 0;

  get(id: string, now: number): { loaded: Loaded; isFresh: boolean } | undefined {
    const item = this.items.get(id);
    if (!item) return undefined;
    this.items.delete(id);
    this.items.set(id, item);
    return { loaded: item.loaded, isFresh: now - item.storedAt < FRESH_FOR };
  }

  set(id: string, loaded: Loaded, now: number): void {
    this.delete(id);
    this.items.set(id, { loaded, storedAt: now });
    this.bytes += weightOf(loaded);
    for (const oldest of this.items.keys()) {
      if (this.bytes <= MOST_BYTES) break;
      this.delete(oldest);
    }
  }

  delete(id: string): void {
    const item = this.items.get(id);
    if (item) this.bytes -= weightOf(item.loaded);
    this.items.delete(id);
  }
}

function weightOf({ list }: Loaded): number {
  return list.bytes.length + OVERHEAD_BYTES;
}
