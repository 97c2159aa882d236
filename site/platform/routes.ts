import { readCode } from "../../core/room/code.ts";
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
