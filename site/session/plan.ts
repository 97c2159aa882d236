import type { WordFile } from "../../core/contract/replies.ts";
import type { StartRequest } from "../../core/contract/requests.ts";
import { FIRST_WORDS, isSharedId } from "../../core/lists/ids.ts";

export type OwnPath = "/play" | "/practice";

export interface OwnWords extends WordFile {
  /** Tells this set of words from the one played at the same address before. */
  id: string;
}

export type GameOptions = Pick<StartRequest, "mode" | "difficulty" | "maxMisses" | "list" | "clue">;

/** What an address asks to play. Each `key` keeps its own saved game, so keys are stored data. */
export type Plan = {
  key: string;
  showsClue: boolean;
  /** A game in one of these places has no chooser, and no way out to other games. */
  place?: "embed" | "room" | "teams";
} & (
  | { kind: "list"; options: GameOptions }
  | { kind: "lesson"; options: GameOptions }
  | { kind: "own-words"; options: GameOptions; own: OwnWords | undefined }
  | { kind: "room"; options: GameOptions; title: string }
  | { kind: "daily"; date: string }
  | { kind: "challenge"; token: string }
);

/** A list's game or a challenge. The screens of the daily word and of own words make their own plans. */
export function planFor(address: URL): Plan {
  const { key, showsClue, options } = askedBy(address);
  const place = address.pathname.startsWith("/embed/") ? "embed" : undefined;
  const token = /^#game=(.+)/.exec(address.hash)?.[1];
  // A token ends in its signature, which is enough to tell it from any other.
  if (token && !place) return { kind: "challenge", key: `challenge:${token.slice(-22)}`, showsClue, token };

  // An evil game has no end to its list, and showing the clue would stop it from dodging.
  if (options.mode === "evil") {
    return { kind: "list", key, showsClue: false, options: { ...options, clue: undefined }, place };
  }
  if (!isSharedId(options.list ?? "")) return { kind: "list", key, showsClue, options, place };
  // She keeps her place in a lesson, whether or not its link shows the clues.
  return { kind: "lesson", key: key.replace(/true$/, "false"), showsClue, options, place };
}

/** The options are passed on unchecked: the server's refusal says which is wrong. */
export function askedBy({ pathname, searchParams }: URL): { key: string; showsClue: boolean; options: GameOptions } {
  const list = /^\/(?:l|embed)\/(.+)/.exec(pathname)?.[1];
  const showsClue = (searchParams.get("clue") ?? (list?.startsWith(FIRST_WORDS) && "shown")) === "shown";
  const mode = (searchParams.get("mode") || "hangman") as GameOptions["mode"];
  const difficulty = (searchParams.get("difficulty") || undefined) as GameOptions["difficulty"];
  const misses = mode === "guess-the-word" ? null : searchParams.get("misses");
  const maxMisses = misses ? Number(misses) : undefined;
  const key = [pathname, mode, difficulty, maxMisses, showsClue].join();
  return { key, showsClue, options: { mode, difficulty, maxMisses, list, clue: showsClue ? "shown" : undefined } };
}

/** A visitor's list, which may be corrected or deleted at any time. */
export function isOfSharedList(plan: Plan): boolean {
  return "options" in plan && isSharedId(plan.options.list ?? "");
}

/** A saved board may be out of date: a teacher can change a shared list, and a room's game lives on the server. */
export function canChangeElsewhere(plan: Plan): boolean {
  return plan.kind === "room" || isOfSharedList(plan);
}

export function isPlayedOnce({ kind }: Plan): boolean {
  return kind === "daily" || kind === "challenge";
}

// The plans that need more than an address. They are apart from plan.ts so that the first game loads without them.

export function dailyKey(date: string): string {
  return `daily:${date}`;
}

export function dailyPlan(date: string): Plan {
  return { kind: "daily", key: dailyKey(date), showsClue: false, date };
}

/** Like `planFor`, but it also knows the two addresses that play the words kept in this browser. */
export function planWithOwnWords(address: URL, ownWordsAt: (path: OwnPath) => OwnWords | undefined): Plan {
  const { pathname } = address;
  if (pathname !== "/play" && pathname !== "/practice") return planFor(address);
  const own = ownWordsAt(pathname);
  const { key, showsClue, options } = askedBy(address);
  return {
    kind: "own-words",
    key: `${key},${own?.id}`,
    showsClue,
    options: { ...options, difficulty: undefined },
    own,
  };
}
