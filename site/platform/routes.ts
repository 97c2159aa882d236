import type { Manner } from "../../core/contract/fields.ts";
import { DEFAULT_MODE, type Mode, PROMPT_KINDS } from "../../core/contract/names.ts";
import type { RoomView } from "../../core/contract/room-replies.ts";
import { readCode } from "../../core/room/code.ts";

// Every address of the page: how it is read, and how it is written. A key travels only in a fragment, which never reaches the server.

export type OwnPath = "/play" | "/practice";

/** A link and a room have the same two options. */
export type KeyboardOptions = Pick<RoomView, "letters" | "keys">;

/** What a teacher can choose for a link or a room, whatever its words. */
export interface LinkOptions extends KeyboardOptions, Manner {
  mode?: Mode | "learn";
  showsClue?: boolean;
}

/** Which words an address plays, and with what options. */
export interface GameAddress {
  path: string;
  query: URLSearchParams;
  list?: string;
  own?: OwnPath;
  challenge?: string;
  isEmbedded?: boolean;
}

export type Route =
  | { screen: "play"; game: GameAddress }
  | { screen: "learn"; game: GameAddress }
  | { screen: "teams"; game: GameAddress; count: number; isNewMatch: boolean }
  | { screen: "lms"; game: GameAddress; resume: string }
  | { screen: "print"; source: string; query: URLSearchParams }
  | { screen: "daily"; date: string | null }
  | { screen: "pupil"; view: "join" }
  | { screen: "pupil"; view: "room"; code?: string; fragment: URLSearchParams }
  /** classroom/addresses.ts has the fragments of these two. */
  | { screen: "create"; fragment: URLSearchParams }
  | { screen: "teach"; fragment: URLSearchParams }
  | { screen: "not-found" };

export type RouteTo<Screen extends Route["screen"]> = Extract<Route, { screen: Screen }>;

/** In a team game's address, this asks for a new match and not the one that was last played there. */
export const NEW_MATCH = "#new";

/** `part` is what a pattern captures. public/_redirects must have the same paths. */
const ROUTES: [path: RegExp, read: (address: URL, part: string, fragment: URLSearchParams) => Route][] = [
  [/^\/$/, (address) => gameRoute(address, {})],
  [/^\/l\/([^/]+)$/, (address, list) => gameRoute(address, { list })],
  [/^\/embed\/([^/]+)$/, (address, list) => gameRoute(address, { list, isEmbedded: true })],
  [/^(\/play|\/practice)$/, (address, own) => gameRoute(address, { own: own as OwnPath })],
  [/^\/print\/([^/]+)$/, ({ searchParams }, source) => ({ screen: "print", source, query: searchParams })],
  [/^\/daily$/, ({ searchParams }) => ({ screen: "daily", date: searchParams.get("date") })],
  [/^\/join$/, () => ({ screen: "pupil", view: "join" })],
  [
    /^\/r\/([^/]+)$/,
    ({ pathname }, _, fragment) => ({ screen: "pupil", view: "room", code: codeIn(pathname), fragment }),
  ],
  [/^\/create$/, (_, __, fragment) => ({ screen: "create", fragment })],
  [/^\/(?:teach|host)$/, (_, __, fragment) => ({ screen: "teach", fragment })],
];

export function routeOf(address: URL): Route {
  for (const [path, read] of ROUTES) {
    const found = path.exec(address.pathname);
    if (found) return read(address, found[1] ?? "", new URLSearchParams(address.hash.slice(1)));
  }
  return { screen: "not-found" };
}

function gameRoute({ pathname: path, searchParams: query, hash }: URL, words: Partial<GameAddress>): Route {
  const game = { path, query, ...words };
  if (query.has("teams"))
    return { screen: "teams", game, count: Number(query.get("teams")), isNewMatch: hash === NEW_MATCH };
  if (words.isEmbedded && hash.startsWith("#resume=")) return { screen: "lms", game, resume: hash.slice(8) };
  if (query.get("mode") === "learn") return { screen: "learn", game };
  return {
    screen: "play",
    game: { ...game, challenge: words.isEmbedded ? undefined : /^#game=([\w.-]*[\w-])/.exec(hash)?.[1] },
  };
}

/** The code in a room's link, or in what a pupil has typed. */
export function codeIn(text: string): string | undefined {
  const [, inLink] = /\/r\/([^/?#]*)/.exec(text) ?? [];
  return readCode(inLink?.replaceAll("%20", "") ?? text);
}

export function linkOptionsIn(query: URLSearchParams): LinkOptions {
  const mode = (query.get("mode") ?? undefined) as LinkOptions["mode"];
  return {
    mode,
    showsClue: query.get("clue") === "shown",
    ...mannerIn(query),
    ...unusualIn(Object.fromEntries(query)),
  };
}

export function mannerIn(query: URLSearchParams): Manner {
  const flag = (name: string): true | undefined => query.get(name) === "true" || undefined;
  return {
    prompt: PROMPT_KINDS.find((kind) => kind === query.get("prompt")),
    capitals: flag("capitals"),
    reverse: flag("reverse"),
  };
}

/** A default is left out, so that a pupil's own setting holds. */
export function unusualIn({ letters, keys }: { letters?: string | null; keys?: string | null }): KeyboardOptions {
  return { letters: letters === "small" ? letters : undefined, keys: keys === "alphabetical" ? keys : undefined };
}

export function queryOf(options: LinkOptions): URLSearchParams {
  const { mode, prompt, capitals, reverse, showsClue } = options;
  const all = {
    mode: mode !== DEFAULT_MODE && mode,
    prompt,
    capitals,
    reverse,
    clue: showsClue && "shown",
    ...unusualIn(options),
  };
  return new URLSearchParams(Object.entries(all).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])));
}

export function withQuery(path: string, query: URLSearchParams): string {
  return `${path}?${query}`.replace(/\?$/, "");
}

/** Where a teacher chooses what to do with a list, or with words that only her browser has. */
export function wordsPath(source: { list: string } | { own: OwnPath }, use = "class"): string {
  return `/teach#${new URLSearchParams({ ...source, use })}`;
}
