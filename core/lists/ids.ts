/** No look-alikes, so an id can be copied from a whiteboard. 32 symbols, so a random byte picks one evenly. */
const SYMBOLS = "abcdefghijkmnpqrstuvwxyz23456789";
export const SHARED_ID_BYTES = 14;

export const DEFAULT_LIST = "english";
export const LIST_PREFIX = "list:";
export const SHARED_PREFIX = "shared:";
export const CATALOGUE_KEY = "catalogue";

/** The English list of first words. Each other language's id adds its tag. */
export const FIRST_WORDS = "first-words";

/** The list that a first visit deals from, for each other language that a list ships in. */
export const FRONT_PAGE_LISTS: Record<string, string> = {
  es: "spanish",
  fr: "french",
  de: "german",
  it: "first-words-it",
  pt: "first-words-pt",
  tr: "first-words-tr",
  uk: "first-words-uk",
  ar: "first-words-ar",
};

export function isListId(id: string): boolean {
  return /^[a-zA-Z0-9][\w-]{0,63}$/.test(id);
}

/** A visitor's list is known by the shape of its id, so finding any list takes one KV read. */
export function isSharedId(id: string): boolean {
  return /^s-[a-km-np-z2-9]{14}$/.test(id);
}

export function sharedIdFrom(randomBytes: Uint8Array): string {
  return `s-${Array.from(randomBytes, (byte) => SYMBOLS[byte % SYMBOLS.length]).join("")}`;
}

export function kvKeyOf(id: string): string {
  return (isSharedId(id) ? SHARED_PREFIX : LIST_PREFIX) + id;
}

/** Undefined for a key that holds no list. */
export function idInKey(key: string): string | undefined {
  const id = key.slice(key.indexOf(":") + 1);
  return isListId(id) && kvKeyOf(id) === key ? id : undefined;
}
