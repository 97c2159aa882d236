import type { StartRequest } from "../../core/contract/requests.ts";
import { isSharedId } from "../../core/lists/ids.ts";
import { type OwnWords, ownWords } from "../lesson/own-words.ts";

/** What an address asks to play. */
export interface Plan {
  /** Each key keeps its own saved game. */
  key: string;
  kind: "list" | "lesson" | "daily" | "challenge";
  options: StartRequest;
  showsClue: boolean;
  /** A challenge's token. */
  token?: string;
  own?: OwnWords;
}

export function planFor({ pathname, searchParams, hash }: URL, date: string): Plan {
  const showsClue = searchParams.get("clue") === "shown";
  const token = /^#game=(.+)/.exec(hash)?.[1];
  if (token) return { key: `challenge:${token.slice(-22)}`, kind: "challenge", options: {}, showsClue, token };
  if (pathname === "/daily") return { key: `daily:${date}`, kind: "daily", options: { daily: date }, showsClue };

  // Passed on unchecked: the server's refusal says what is wrong with them.
  const mode = (searchParams.get("mode") || "hangman") as StartRequest["mode"];
  const difficulty = (searchParams.get("difficulty") || undefined) as StartRequest["difficulty"];
  const misses = mode === "guess-the-word" ? null : searchParams.get("misses");
  const maxMisses = misses ? Number(misses) : undefined;
  const key = [pathname, mode, difficulty, maxMisses, showsClue].join();

  if (pathname === "/play" || pathname === "/practice") {
    const own = ownWords[pathname].read();
    const options = { mode, maxMisses, language: own?.language, words: [] };
    return { key: `${key},${own?.id}`, kind: "lesson", options, showsClue, own };
  }
  const list = /^\/l\/(.+)/.exec(pathname)?.[1];
  const isEvil = mode === "evil";
  const kind = list && isSharedId(list) && !isEvil ? "lesson" : "list";
  // Showing the clue would stop an evil game from dodging.
  return { key, kind, options: { mode, difficulty, maxMisses, list }, showsClue: showsClue && !isEvil };
}
