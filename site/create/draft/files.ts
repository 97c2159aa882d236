import { del, get, set } from "idb-keyval";
import { randomId } from "../../random-id.ts";
import { redraw } from "../../redraw.ts";
import { askBeforeReloading } from "../../ui/lazy.tsx";

/* A draft's files. They are too large for localStorage, so their bytes are in IndexedDB, just as they came. */

const inMemory = new Map<string, Uint8Array>();
const notStored = new Set<string>();

/** Returns its id. */
export function keepFile(bytes: Uint8Array): string {
  const id = `hangword.file.${randomId()}`;
  inMemory.set(id, bytes);
  attempt(() => set(id, bytes)).catch(() => {
    notStored.add(id);
    askBeforeReloading();
    redraw();
  });
  return id;
}

export function isOnlyInMemory(id: string): boolean {
  return notStored.has(id);
}

export async function fileBytes(id: string): Promise<Uint8Array | undefined> {
  return inMemory.get(id) ?? attempt(() => get<Uint8Array>(id)).catch(() => undefined);
}

export function forgetFile(id: string): void {
  inMemory.delete(id);
  attempt(() => del(id)).catch(() => {});
}

/** Where IndexedDB is forbidden, asking for it throws at once. */
async function attempt<Result>(action: () => Promise<Result>): Promise<Result> {
  return action();
}
