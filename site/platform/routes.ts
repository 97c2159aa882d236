import { readCode } from "../../core/room/code.ts";
import type { KeyboardOptions } from "../games/appearance.ts";
import type { OwnPath } from "../session/plan.ts";

// A key travels only in a fragment, which never reaches the server.

/** Where a teacher chooses between a room and teams, for a list. */
export function classPath(listId: string): string {
  return `/host#list=${encodeURIComponent(listId)}`;
}

export function ownClassPath(path: OwnPath): string {
  return `/host#words=${path.slice(1)}`;
}

export function wallPath(code: string): string {
  return `/host#wall=${code}`;
}

export function resultsPath(code: string, hostKey?: string): string {
  return `/host#room=${code}${hostKey ? `&key=${hostKey}` : ""}`;
}

export function roomPath(code: string, playerKey?: string): string {
  return `/r/${code}${playerKey ? `#key=${playerKey}` : ""}`;
}

/** The code in a room's link, or in what a pupil has typed. */
export function codeIn(text: string): string | undefined {
  const [, inLink] = /\/r\/([^/?#]*)/.exec(text) ?? [];
  return readCode(inLink?.replaceAll("%20", "") ?? text);
}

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
