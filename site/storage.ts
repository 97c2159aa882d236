const VERSION = 1;

export interface Store<Value> {
  read(): Value;
  /** Changes the newest value, which another tab may have written. */
  update(change: (value: Value) => Value): void;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The valid items of what should be an array, so that one damaged item does not cost the rest. */
export function itemsOf<Item>(value: unknown, isValid: (item: Record<string, unknown>) => boolean): Item[] {
  return Array.isArray(value) ? value.filter((item) => isObject(item) && isValid(item)) : [];
}

/**
 * A versioned value in localStorage. `clean` makes a valid value out of anything found there.
 * If storage is blocked or full, or holds a newer version's data, the value lives in memory instead.
 */
export function store<Value>(name: string, clean: (stored: unknown) => Value): Store<Value> {
  const key = `hangword.${name}`;
  let inMemory: Value | undefined;

  function stored(): { version?: number; data?: unknown } {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "") ?? {};
    } catch {
      return {};
    }
  }

  function read(): Value {
    const { version, data } = stored();
    return inMemory ?? clean(version === VERSION ? data : undefined);
  }

  function update(change: (value: Value) => Value): void {
    inMemory = change(read());
    if (Number(stored().version) > VERSION) return;
    try {
      localStorage.setItem(key, JSON.stringify({ version: VERSION, data: inMemory }));
      inMemory = undefined;
    } catch {
      // It stays in memory.
    }
  }

  return { read, update };
}
