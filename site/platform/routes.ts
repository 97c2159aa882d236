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
  | { screen: "daily"; date: string | null }
  | { screen: "pupil"; view: "join" }
  | { screen: "pupil"; view: "room"; code?: string; playerKey?: string }
  | { screen: "create"; view: "list" | "challenge" }
  | { screen: "create"; view: "edit"; id: string; ownerKey: string }
  | { screen: "create"; view: "share"; id: string; after?: "edited" | "merged" }
  | { screen: "create"; view: "qr"; id: string; options: LinkOptions }
  | { screen: "host"; view: "rooms" }
  | { screen: "host"; view: "list"; id: string }
  | { screen: "host"; view: "own"; path: OwnPath }
  | { screen: "host"; view: "wall" | "results"; code: string; hostKey: string | null }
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
  [/^\/daily$/, ({ searchParams }) => ({ screen: "daily", date: searchParams.get("date") })],
  [/^\/join$/, () => ({ screen: "pupil", view: "join" })],
  [
    /^\/r\/([^/]+)$/,
    ({ pathname, hash }) => ({
      screen: "pupil",
      view: "room",
      code: codeIn(pathname),
      playerKey: /^#key=([\w-]+)/.exec(hash)?.[1],
    }),
  ],
  [/^\/create$/, (_, __, fragment) => createRoute(fragment)],
  [/^\/host$/, (_, __, fragment) => hostRoute(fragment)],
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
  if (query.get("mode") === "learn") return { screen: "learn", game };
  return { screen: "play", game: { ...game, challenge: words.isEmbedded ? undefined : /^#game=(.+)/.exec(hash)?.[1] } };
}

function createRoute(fragment: URLSearchParams): Route {
  const screen = "create";
  const [qr, edit, share] = [fragment.get("qr"), fragment.get("edit"), fragment.get("share")];
  if (qr) return { screen, view: "qr", id: qr, options: linkOptionsIn(fragment) };
  if (edit !== null) return { screen, view: "edit", id: edit, ownerKey: fragment.get("key") ?? "" };
  const after = (["merged", "edited"] as const).find((how) => fragment.has(how));
  return share
    ? { screen, view: "share", id: share, after }
    : { screen, view: fragment.has("challenge") ? "challenge" : "list" };
}

function hostRoute(fragment: URLSearchParams): Route {
  const screen = "host";
  const [list, words, wall, room] = ["list", "words", "wall", "room"].map((name) => fragment.get(name));
  if (list) return { screen, view: "list", id: list };
  if (words) return { screen, view: "own", path: words === "practice" ? "/practice" : "/play" };
  const code = wall ?? room;
  if (!code) return { screen, view: "rooms" };
  return { screen, view: wall ? "wall" : "results", code: readCode(code) ?? "none", hostKey: fragment.get("key") };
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

export function playPath(id: string, options: LinkOptions = {}): string {
  return withQuery(`/l/${encodeURIComponent(id)}`, queryOf(options));
}

export function editPath({ id, ownerKey }: { id: string; ownerKey: string }): string {
  return `/create#edit=${id}&key=${ownerKey}`;
}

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
