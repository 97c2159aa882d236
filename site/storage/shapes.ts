export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The valid items of what should be an array, so that one damaged item does not cost the rest. */
export function itemsOf<Item>(value: unknown, isValid: (item: Record<string, unknown>) => boolean): Item[] {
  return Array.isArray(value) ? value.filter((item) => isObject(item) && isValid(item)) : [];
}
