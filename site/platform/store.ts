import type { Signal } from "@preact/signals";

/** How long after a write another tab, which had not seen it yet, may still write over it. */
const RACE_MILLISECONDS = 2000;
const TABS_REMEMBERED = 8;

export interface Format<Value> {
  name: string;
  version: number;
  /** Makes a valid value out of anything: this version's data, an earlier one's, or damage. */
  open(data: unknown): Value;
}

/** What a store needs from its tab. Either of the first two may throw. */
export interface Host {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
  tabId: string;
  now(): number;
  /** Raised by each change, so that what has read a store is drawn again. */
  changes: Signal<number>;
}

interface Change<Value> {
  number: number;
  apply(value: Value): Value;
  savedAt?: number;
}

interface Snapshot<Value> {
  text: string | null;
  /** What was stored, with this tab's unsaved changes on top. */
  value: Value;
  /** For the tabs that wrote last, the number of the latest change that is in it. */
  tabs: [id: string, change: number][];
  isFromNewerVersion: boolean;
}

/**
 * A versioned value that all tabs share. A tab keeps its changes, and not their result, until they are safely
 * stored. So when storage is full, or two tabs write at once, they are applied again to what the other tab wrote.
 */
export class Store<Value> {
  private readonly key: string;
  private changes: Change<Value>[] = [];
  private changeCount = 0;
  private snapshot?: Snapshot<Value>;

  constructor(
    private readonly format: Format<Value>,
    private readonly host: Host,
  ) {
    this.key = `hangword.${format.name}`;
  }

  get isSaved(): boolean {
    this.host.changes.value;
    return this.changes.every(({ savedAt }) => savedAt !== undefined);
  }

  read(): Value {
    this.host.changes.value;
    return this.newest().value;
  }

  /** `apply` must be pure, since it may run again. */
  update(apply: (value: Value) => Value): void {
    const snapshot = this.newest();
    const value = apply(snapshot.value);
    if (value === snapshot.value) return;
    snapshot.value = value;
    this.changes.push({ number: ++this.changeCount, apply });
    this.save();
    this.host.changes.value++;
  }

  replace(value: Value): void {
    this.changes = [];
    this.update(() => value);
  }

  /** Writes what is not saved yet, if it can. A newer version's data is left alone. */
  save(): void {
    const snapshot = this.newest();
    if (this.isSaved || snapshot.isFromNewerVersion) return;
    const { tabId } = this.host;
    const others = snapshot.tabs.filter(([id]) => id !== tabId).slice(0, TABS_REMEMBERED - 1);
    const tabs = [[tabId, this.changeCount], ...others];
    const text = JSON.stringify({ version: this.format.version, data: snapshot.value, tabs });
    try {
      this.host.setItem(this.key, text);
    } catch {
      return;
    }
    snapshot.text = text;
    for (const change of this.changes) change.savedAt ??= this.host.now();
  }

  private newest(): Snapshot<Value> {
    const now = this.host.now();
    this.changes = this.changes.filter(({ savedAt = now }) => now - savedAt < RACE_MILLISECONDS);
    const text = orNull(() => this.host.getItem(this.key));
    if (this.snapshot?.text !== text) this.snapshot = this.snapshotOf(text);
    return this.snapshot;
  }

  private snapshotOf(text: string | null): Snapshot<Value> {
    const parsed: unknown = orNull(() => JSON.parse(text ?? ""));
    const stored = isObject(parsed) ? parsed : {};
    const isFromNewerVersion = Number(stored.version) > this.format.version;
    const tabs: Snapshot<Value>["tabs"] = Array.isArray(stored.tabs) ? (stored.tabs.filter(Array.isArray) as []) : [];
    const [, lastIncluded = 0] = tabs.find(([id]) => id === this.host.tabId) ?? [];

    // No tab wrote this, so nothing was written over: the player has cleared it.
    if (tabs.length === 0) this.changes = this.changes.filter(({ savedAt }) => savedAt === undefined);

    let value = this.format.open(isFromNewerVersion ? undefined : stored.data);
    for (const change of this.changes.filter(({ number }) => number > lastIncluded)) {
      change.savedAt = undefined;
      value = change.apply(value);
    }
    return { text, value, tabs, isFromNewerVersion };
  }
}

function orNull<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The valid items of what should be an array, so that one damaged item does not cost the rest. */
export function itemsOf<Item>(value: unknown, isValid: (item: Record<string, unknown>) => boolean): Item[] {
  return Array.isArray(value) ? value.filter((item) => isObject(item) && isValid(item)) : [];
}
