import { signal } from "@preact/signals";
import { type Format, type Host, Store } from "./store.ts";

const host: Host = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
  tabId: randomId(),
  now: () => Date.now(),
  changes: signal(0),
};

const stores: Pick<Store<unknown>, "save" | "isSaved">[] = [];

export function browserStore<Value>(format: Format<Value>): Store<Value> {
  const store = new Store(format, host);
  stores.push(store);
  return store;
}

export function forgetStored(name: string): void {
  try {
    localStorage.removeItem(`hangword.${name}`);
  } catch {
    // Blocked storage holds nothing.
  }
}

export function isAllSaved(): boolean {
  return stores.every((store) => store.isSaved);
}

function saveAll(): void {
  for (const store of stores) store.save();
  host.changes.value++;
}

// Another tab may have freed some space, or written over a change of ours. And a hidden page may never wake again.
addEventListener("storage", saveAll);
addEventListener("visibilitychange", saveAll);

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
