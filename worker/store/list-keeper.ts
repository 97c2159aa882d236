import { base64url } from "jose";
import { Refusal } from "../../core/base/refusal.ts";
import { DELETED_PREFIX, openDeletion, packDeletion } from "../../core/lists/deletion.ts";
import { kvKeyOf } from "../../core/lists/ids.ts";
import { WordList } from "../../core/lists/word-list.ts";
import { reading, writing } from "./kv.ts";

const REVISION_BYTES = 12;

const revisions = new WeakMap<Uint8Array, string>();

/** What has become of a shared list. */
export interface ListState {
  /** Null if there is no such list. */
  bytes: Uint8Array | null;
  /** When the operator last restored it, or "". Her command reaches only KV, and this is how it is told from lag. */
  restored: string;
}

/** Where the last decision is kept while KV may not show it yet. */
export interface Memory {
  recall(): ListState | undefined;
  /** Remembers the state if `store` succeeds. */
  keep(state: ListState, store: () => Promise<void>): Promise<void>;
}

/** Decides the saves and deletions of one shared list, and passes them on to KV. Its calls must come one at a time. */
export class ListKeeper {
  constructor(
    private readonly id: string,
    private readonly kv: KVNamespace,
    private readonly memory: Memory,
  ) {}

  async read(): Promise<Uint8Array | null> {
    return (await this.state()).bytes;
  }

  /** It reads nothing, since KV would remember for a minute that the key was missing. */
  create(bytes: Uint8Array): Promise<void> {
    return this.put(bytes, "");
  }

  /** False if the list is no longer at that revision. The same save twice is no conflict. */
  async replace(bytes: Uint8Array, revision?: string): Promise<boolean> {
    const before = await this.state();
    if (!before.bytes) throw new Refusal({ reason: "list_not_found" });
    const current = await revisionOf(before.bytes);
    if (revision !== undefined && revision !== current) return current === (await revisionOf(bytes));
    await this.put(bytes, before.restored);
    return true;
  }

  async delete(revision?: string): Promise<boolean> {
    const { bytes, restored } = await this.state();
    if (!bytes) return true;
    if (revision !== undefined && revision !== (await revisionOf(bytes))) return false;
    await this.memory.keep({ bytes: null, restored }, () =>
      writing(async () => {
        await this.kv.put(DELETED_PREFIX + this.id, packDeletion("owner", new Date().toISOString()));
        await this.kv.delete(kvKeyOf(this.id));
      }),
    );
    return true;
  }

  private put(bytes: Uint8Array, restored: string): Promise<void> {
    // The metadata lets an operator survey the lists without reading each one.
    const about = { ...new WordList(bytes).summary(this.id), origin: "visitor", saved: new Date().toISOString() };
    const metadata = restored ? { ...about, restored } : about;
    return this.memory.keep({ bytes, restored }, () =>
      writing(() => this.kv.put(kvKeyOf(this.id), bytes, { metadata })),
    );
  }

  /** Our last decision, unless the operator has restored the list or taken it down since. */
  private async state(): Promise<ListState> {
    const key = kvKeyOf(this.id);
    const [{ value, metadata }, mark] = await reading(() =>
      Promise.all([
        this.kv.getWithMetadata<{ restored?: string }>(key, "arrayBuffer"),
        this.kv.get(DELETED_PREFIX + this.id),
      ]),
    );
    const inKv = { bytes: value && new Uint8Array(value), restored: metadata?.restored ?? "" };
    const decided = this.memory.recall();
    const state = decided && decided.restored >= inKv.restored ? decided : inKv;
    const deletion = openDeletion(mark);
    if (deletion?.by !== "operator" || deletion.at < state.restored) return state;
    // A save that crossed with the takedown has put it back. Only our own write is undone: KV may yet show a restore.
    if (decided?.bytes) await this.memory.keep({ ...state, bytes: null }, () => writing(() => this.kv.delete(key)));
    return { ...state, bytes: null };
  }
}

/** A digest of what is stored, so that lists from any release have one. */
export async function revisionOf(bytes: Uint8Array): Promise<string> {
  const revision =
    revisions.get(bytes) ??
    base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, REVISION_BYTES));
  revisions.set(bytes, revision);
  return revision;
}
