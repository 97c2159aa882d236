import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Label } from "../core/lists/format.ts";
import type { ListSummary } from "../core/lists/word-list.ts";
import { runWrangler, scratchFile, wranglerList } from "./wrangler.ts";

/** Wrangler's own default, so that `wrangler dev` and `wrangler kv` see the same lists. */
const DEFAULT_DATA = ".wrangler/state";

export type Metadata = ListSummary & Pick<Label, "origin"> & { saved?: string; digest?: string };

export interface StoredKey {
  name: string;
  /** Absent for a plain file that was put there with wrangler. */
  metadata?: Metadata;
}

export function dataFolder(data = DEFAULT_DATA): string {
  return resolve(data);
}

/** The WORDS namespace, local or deployed, reached through wrangler. */
export class Kv {
  private readonly target: string[];

  constructor({ remote, data }: { remote?: boolean; data?: string }) {
    if (remote && data) throw new Error("Give --remote or --data, not both.");
    this.target = ["--binding", "WORDS", ...(remote ? ["--remote"] : ["--local", "--persist-to", dataFolder(data)])];
  }

  keys(prefix: string): Promise<StoredKey[]> {
    return wranglerList(["kv", "key", "list", "--prefix", prefix, ...this.target]);
  }

  async get(key: string): Promise<Buffer | undefined> {
    try {
      const value = await runWrangler(["kv", "key", "get", key, ...this.target]);
      return value.length < 20 && String(value).trim() === "Value not found" ? undefined : value;
    } catch (error) {
      if (/\/values\/\S+ - 404/.test(String(error))) return undefined;
      throw error;
    }
  }

  async put(items: { key: string; value: string; metadata?: Metadata }[]): Promise<void> {
    const path = scratchFile("values.json");
    writeFileSync(path, JSON.stringify(items));
    await runWrangler(["kv", "bulk", "put", path, ...this.target]);
  }

  async delete(key: string): Promise<void> {
    await runWrangler(["kv", "key", "delete", key, ...this.target]);
  }
}
