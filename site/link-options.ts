import type { KeyboardOptions } from "./games/appearance.ts";

/** What a teacher can choose for a link or a room, whatever its words. */
export interface LinkOptions extends KeyboardOptions {
  showsClue?: boolean;
}

/** A default is left out, so that a pupil's own setting holds. */
export function unusualIn({ letters, keys }: { letters?: string | null; keys?: string | null }): KeyboardOptions {
  return { letters: letters === "small" ? letters : undefined, keys: keys === "alphabetical" ? keys : undefined };
}

export function linkOptionsIn(query: URLSearchParams): LinkOptions {
  return { showsClue: query.get("clue") === "shown", ...unusualIn(Object.fromEntries(query)) };
}

export function queryOf(options: LinkOptions): URLSearchParams {
  const pairs = Object.entries({ clue: options.showsClue && "shown", ...unusualIn(options) });
  return new URLSearchParams(pairs.filter((pair): pair is [string, string] => !!pair[1]));
}

export function withQuery(path: string, query: URLSearchParams): string {
  return `${path}?${query}`.replace(/\?$/, "");
}
