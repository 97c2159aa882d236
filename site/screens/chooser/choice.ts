import { LIMITS } from "../../../core/base/limits.ts";
import { DEFAULT_MODE, MODE_TRAITS, MODES } from "../../../core/contract/names.ts";
import type { Game } from "../../../core/contract/replies.ts";
import { DEFAULT_LIST } from "../../../core/lists/ids.ts";
import type { Problem } from "../../platform/api.ts";
import {
  type GameAddress,
  type LinkOptions,
  linkOptionsIn,
  type OwnPath,
  queryOf,
  withQuery,
  wordsPath,
} from "../../platform/routes.ts";
import { myLists } from "../../session/my-lists.ts";
import { isOfSharedList, type Plan } from "../../session/plan.ts";

/** A game that can be played, whatever was wrong with the address that it was read from. */
export interface GameChoice extends LinkOptions {
  path: string;
  isLesson: boolean;
  mode: Game["mode"];
  difficulty: "any" | "easy" | "medium" | "hard";
  misses?: number;
}

export function modesFor({ isLesson }: Pick<GameChoice, "isLesson">): Game["mode"][] {
  return MODES.filter((mode) => !isLesson || MODE_TRAITS[mode].keepsItsWord);
}

export function pathOf(listId: string): string {
  return listId === DEFAULT_LIST ? "/" : `/l/${listId}`;
}

export function choiceAt(address: GameAddress | undefined, plan: Plan, failure: Problem | undefined): GameChoice {
  if (!address || !("options" in plan)) return { path: "/", isLesson: false, mode: DEFAULT_MODE, difficulty: "any" };
  const { mode, difficulty } = plan.options;
  const maxMisses = Number(address.query.get("misses"));
  const hasWords = !failure || ["invalid_field", "conflicting_fields", "all_finished"].includes(failure.reason);
  const isLesson = hasWords && (plan.kind === "own-words" || isOfSharedList(plan));
  return {
    ...linkOptionsIn(address.query),
    path: hasWords ? address.path : "/",
    isLesson,
    mode: modesFor({ isLesson }).find((known) => known === mode) ?? DEFAULT_MODE,
    difficulty: (["easy", "medium", "hard"] as const).find((known) => known === difficulty) ?? "any",
    misses: Number.isInteger(maxMisses) && maxMisses >= 1 && maxMisses <= LIMITS.maxMisses ? maxMisses : undefined,
  };
}

/** Defaults are left out. */
export function addressOf({ path, mode, difficulty, misses, ...options }: GameChoice): string {
  const query = queryOf({ mode });
  if (difficulty !== "any") query.set("difficulty", difficulty);
  if (misses) query.set("misses", `${misses}`);
  for (const [name, value] of queryOf(options)) query.set(name, value);
  return withQuery(path, query);
}

/** Without what only a link asks for. */
export function plainChoice({ path, isLesson, mode, difficulty }: GameChoice): GameChoice {
  return { path, isLesson, mode, difficulty };
}

/** The way to take these words to a class. A pupil in someone else's lesson gets none: a room's host sees the words. */
export function classPathOf(plan: Plan, own: OwnPath | undefined): string | undefined {
  if (own) return own === "/play" ? wordsPath({ own }) : undefined;
  if (!("options" in plan)) return undefined;
  const { list = DEFAULT_LIST } = plan.options;
  return !isOfSharedList(plan) || myLists.read().some(({ id }) => id === list) ? wordsPath({ list }) : undefined;
}
