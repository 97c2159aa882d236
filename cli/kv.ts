import { existsSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { delayAfter } from "../core/base/time.ts";
import type { Label } from "../core/lists/format.ts";
import { idInKey } from "../core/lists/ids.ts";
import type { ListSummary } from "../core/lists/word-list.ts";
import { scratchFile } from "./clean-up.ts";
import { runWrangler, wranglerJson } from "./wrangler.ts";
import { KV_BINDING, workerName } from "./wrangler-config.ts";

/** Wrangler's own default, so that `wrangler dev` and `wrangler kv` see the same lists. */
const DEFAULT_DATA = ".wrangler/state";

export const KV_FLAGS = { data: { type: "string" }, remote: { type: "boolean" } } as const;

/** How many of the visitors' lists, at their largest, Cloudflare takes or gives in one request. */
const BATCH_SIZE = 40;

/**
 * Cloudflare has a passing fault, or the key has just been written. Or a server or another command has locked local
 * KV's SQLite files, which wrangler reports as an internal error, a lost connection or a failed start.
 */
const PASSING = /internal (?:server )?error|\b429\b|too many requests|connection lost|failed to start|SQLITE_BUSY/i;
const MOST_TRIES = 4;

export type Metadata = ListSummary & Pick<Label, "origin"> & { saved?: string; digest?: string };

export interface StoredKey {
  name: string;
  /** Absent for a plain file that was put there with wrangler. */
  metadata?: Metadata;
}

export interface Item extends StoredKey {
  value: Buffer;
}

/** An item to store, whose metadata may be of any shape. */
export type Write = Omit<Item, "metadata"> & { metadata?: object };

export function dataFolder(data = DEFAULT_DATA): string {
  const folder = resolve(data);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(`${folder} is a file, and --data takes a folder.`);
  return folder;
}

/** The WORDS namespace, local or deployed, reached through wrangler. */
export class Kv {
  /** Where the lists are, in words. */
  readonly place: string;
  private readonly folder: string | undefined;
  private readonly target: string[];

  constructor({ remote = false, data }: { remote?: boolean; data?: string }) {
    if (remote && data) throw new Error("Give --remote or --data, not both.");
    this.folder = remote ? undefined : dataFolder(data);
    this.place = this.folder ? `the folder ${this.folder}` : `the Worker "${workerName()}" on Cloudflare`;
    this.target = ["--binding", KV_BINDING, ...(this.folder ? ["--local", "--persist-to", this.folder] : ["--remote"])];
  }

  keys(prefix = ""): Promise<StoredKey[]> {
    return this.run(wranglerJson<StoredKey[]>, ["key", "list", `--prefix=${prefix}`]);
  }

  async key(name: string): Promise<StoredKey | undefined> {
    return (await this.keys(name)).find((key) => key.name === name);
  }

  async get(name: string): Promise<Buffer | undefined> {
    try {
      const value = await this.run(runWrangler, ["key", "get", name]);
      return value.length < 20 && String(value).trim() === "Value not found" ? undefined : value;
    } catch (error) {
      if (/\/values\/\S+ - 404/.test(String(error))) return undefined;
      throw error;
    }
  }

  /** Up to BATCH_SIZE values at once. They must be UTF-8 text. */
  async getTexts(names: string[]): Promise<(string | null)[]> {
    // Wrangler wraps a local value, and not a remote one.
    type Values = Record<string, string | null | { value: string | null }>;
    const values = await this.run(wranglerJson<Values>, ["bulk", "get", fileOf(JSON.stringify(names))]);
    return names.map((name) => {
      const found = values[name];
      return typeof found === "string" ? found : (found?.value ?? null);
    });
  }

  /** For keys that gave no value. One that is still listed was not deleted: its value is lost. */
  async requireDeleted(names: string[]): Promise<void> {
    if (names.length === 0) return;
    const listed = new Set((await this.keys()).map(({ name }) => name));
    const lost = names.filter((name) => listed.has(name)).map(idInKey);
    if (lost.length === 0) return;
    const advice = this.folder
      ? 'Bring them back with "hangword words restore", or delete them with "hangword words remove".'
      : "Cloudflare can take a minute to show a change, so try again then.";
    throw new Error(`These lists are in ${this.place}, but their words cannot be read: ${lost.join(", ")}. ${advice}`);
  }

  async put({ name, value, metadata }: Write): Promise<void> {
    const described = metadata ? ["--metadata", JSON.stringify(metadata)] : [];
    await this.run(runWrangler, ["key", "put", name, "--path", fileOf(value), ...described]);
  }

  /** For many small lists in our own format, each with metadata that tells it from what it replaces. */
  async putAll(items: Write[]): Promise<void> {
    if (items.length === 0) return;
    for (const batch of batchesOf(items)) {
      const pairs = batch.map(({ name, value, metadata }) => ({ key: name, value: String(value), metadata }));
      await this.run(runWrangler, ["bulk", "put", fileOf(JSON.stringify(pairs))]);
    }
    if (this.folder) return;

    // Cloudflare may refuse some keys of a bulk write, and wrangler does not pass that on. A single write fails aloud.
    const stored = new Map((await this.keys()).map(({ name, metadata }) => [name, metadata]));
    for (const item of items) {
      if (!isDeepStrictEqual(stored.get(item.name), item.metadata)) await this.put(item);
    }
  }

  async delete(name: string): Promise<void> {
    await this.run(runWrangler, ["key", "delete", name]);
  }

  private async run<Result>(wrangler: (args: string[]) => Promise<Result>, args: string[]): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await wrangler(["kv", ...args, ...this.target]);
      } catch (error) {
        // Wrangler would only say "Network connection lost".
        if (this.folder && isNearlyFull(this.folder))
          throw new Error(`Cannot write in ${this.folder}: the disk is full.`);
        if (!PASSING.test(String(error))) throw error;
        if (tries === MOST_TRIES) throw this.folder ? unusable(this.folder, error as Error) : error;
        // Unevenly, or two commands that met would meet again.
        await sleep(delayAfter(tries) * (1 + Math.random()));
      }
    }
  }
}

export function batchesOf<Member>(all: Member[]): Member[][] {
  const count = Math.ceil(all.length / BATCH_SIZE);
  return Array.from({ length: count }, (_, at) => all.slice(at * BATCH_SIZE, (at + 1) * BATCH_SIZE));
}

/** For a `words` command that changes or saves lists. It says where, since a forgotten --remote looks like success. */
export function announcedKv(flags: { remote?: boolean; data?: string }): Kv {
  const kv = new Kv(flags);
  console.error(`Working on the lists in ${kv.place}.`);
  return kv;
}

function unusable(folder: string, { message }: Error): Error {
  const advice = 'If that folder is damaged, put a backup in a new one with "hangword words restore FILE --data DIR".';
  return new Error(`Cannot use the lists in ${folder}. ${advice} (${message})`);
}

function isNearlyFull(folder: string): boolean {
  const disk = existsSync(folder) ? statfsSync(folder) : undefined;
  return disk !== undefined && disk.bavail * disk.bsize < 1024 * 1024;
}

function fileOf(contents: string | Buffer): string {
  const path = scratchFile("input");
  writeFileSync(path, contents);
  return path;
}
