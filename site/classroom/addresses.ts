import { readCode } from "../../core/room/code.ts";
import type { SheetName } from "../../core/sheets/words.ts";
import type { OwnPath } from "../platform/routes.ts";

// The addresses of a class's screens, beyond their paths: how each is read, and how it is written.

export const USES = ["class", "link", "projector", "print"] as const;
export type Use = (typeof USES)[number];

const CLASS_PAGES = ["task", "weeks", "pupils", "pupil", "cards", "wall", "reading"] as const;
export type ClassPage = (typeof CLASS_PAGES)[number];

export interface ClassAddress {
  code: string;
  page: ClassPage;
  /** The newest, if there is none. */
  task?: string;
  pupil?: string;
  hostKey?: string;
}

export type TeachView =
  | { view: "home"; secret?: string }
  | { view: "words"; list?: string; own?: OwnPath; use?: Use; after?: string }
  | { view: "qr"; id: string; query: URLSearchParams }
  | ({ view: "class" } & ClassAddress);

export function teachViewIn(fragment: URLSearchParams): TeachView {
  const { room, list, own, qr, key, task, pupil, after, ...chosen } = Object.fromEntries(fragment);
  if (room !== undefined) {
    const page = CLASS_PAGES.find((page) => page === chosen.page) ?? "task";
    return { view: "class", code: readCode(room) ?? "none", page, task, pupil, hostKey: key };
  }
  if (qr) return { view: "qr", id: qr, query: new URLSearchParams([...fragment].filter(([name]) => name !== "qr")) };
  const use = USES.find((use) => use === chosen.use);
  if (list) return { view: "words", list, use, after };
  return own ? { view: "words", own: own === "/practice" ? own : "/play", use } : { view: "home", secret: key };
}

function withFragment(path: string, parts: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(parts).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return `${path}#${new URLSearchParams(pairs)}`.replace(/#$/, "");
}

export function classPath(
  room: string,
  more: { page?: ClassPage; task?: string | number; pupil?: string | number; key?: string } = {},
): string {
  return withFragment("/teach", { room, ...more, page: more.page === "task" ? undefined : more.page });
}

export function savedPath(list: string, after: "saved" | "edited" | "merged"): string {
  return withFragment("/teach", { list, after });
}

export function homePath(key: string): string {
  return withFragment("/teach", { key });
}

/** The editor, on its way to setting the words for a class, or for a "new" one. */
export function newWordsPath(code: string): string {
  return withFragment("/create", { for: code });
}

export function editPath({ id, ownerKey }: { id: string; ownerKey: string }): string {
  return withFragment("/create", { edit: id, key: ownerKey });
}

/** No list's id starts with a dash. */
export function printPath(
  source: { list: string } | { own: OwnPath } | { room: string; task: number },
  sheet: SheetName,
): string {
  if ("room" in source) return `/print/-task?room=${source.room}&task=${source.task}&sheet=${sheet}`;
  return `/print/${"list" in source ? encodeURIComponent(source.list) : source.own.replace("/", "-")}?sheet=${sheet}`;
}

/** For a pupil. `task` may be "all", for the list of them. */
export function roomPath(code: string, more: { task?: string | number; pass?: string } = {}): string {
  return withFragment(`/r/${code}`, more);
}
