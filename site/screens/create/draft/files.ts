import { signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import { hashText } from "../../../../core/base/chance.ts";
import { pause } from "../../../platform/retry.ts";
import { randomId } from "../../../platform/storage.ts";
import { askBeforeReloading } from "../../../ui/lazy.tsx";

/* A draft's files. They are too large for localStorage, so their bytes are in IndexedDB, just as they came. */

/** How long a write is waited for. */
const SLOW_WRITE = 3000;

const inMemory = new Map<string, Promise<Uint8Array>>();
const notStored = signal<string[]>([]);

/** Returns its id. */
export function keepFile(bytes: Uint8Array): string {
  const id = `hangword.file.${randomId()}${fingerprintOf(bytes)}`;
  inMemory.set(id, store(id, bytes));
  return id;
}

/** The end of a file's id, by which the same bytes are known again under any name. */
export function fingerprintOf(bytes: Uint8Array): string {
  return `.${hashText(new TextDecoder("latin1").decode(bytes))}`;
}

/** Holds the bytes back while they are written, since she will take words on show to be safe from a reload. */
async function store(id: string, bytes: Uint8Array): Promise<Uint8Array> {
  notStored.value = [...notStored.peek(), id];
  const writing = inDatabase(() => set(id, bytes)).then(() => {
    notStored.value = notStored.peek().filter((other) => other !== id);
  });
  await Promise.race([writing.catch(() => {}), pause(SLOW_WRITE)]);
  if (isOnlyInMemory(id)) askBeforeReloading();
  return bytes;
}

export function isOnlyInMemory(id: string): boolean {
  return notStored.value.includes(id);
}

export async function fileBytes(id: string): Promise<Uint8Array | undefined> {
  // It looks twice, because the tab that took the file may still be writing it.
  return inMemory.get(id) ?? (await storedBytes(id)) ?? pause(SLOW_WRITE).then(() => storedBytes(id));
}

function storedBytes(id: string): Promise<Uint8Array | undefined> {
  return inDatabase(() => get<Uint8Array>(id)).catch(() => undefined);
}

export function forgetFile(id: string): void {
  inMemory.delete(id);
  inDatabase(() => del(id)).catch(() => {});
}

/** Where IndexedDB is forbidden, asking for it throws at once. */
async function inDatabase<Result>(action: () => Promise<Result>): Promise<Result> {
  return action();
}
