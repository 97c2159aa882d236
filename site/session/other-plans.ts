import { askedBy, type OwnPath, type OwnWords, type Plan, planFor } from "./plan.ts";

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
