import { DAY } from "../../../core/base/time.ts";
import type { Game } from "../../../core/contract/replies.ts";
import { text } from "../../text/text.ts";

/** The day before the first daily word. */
const DAY_ZERO = Date.parse("2025-12-31");

/** It has no letter and no length: only the lives that were left, what help was taken, and the streak. */
export function sharedResult(game: Game, link: string, streak = 0): string {
  const { daily, status, moves, misses, maxMisses, guessCount } = game;
  const { result } = text.explorer;
  const number = daily && (Date.parse(daily) - DAY_ZERO) / DAY;
  const title = !daily ? result.challengeTitle : `Hangword ${number && number > 0 ? `#${number}` : daily}`;
  const lives = status === "won" ? (maxMisses ?? 0) - misses : 0;
  const helps = moves.map(({ kind }) => (kind === "clue" ? "📖" : kind === "letter-hint" ? "💡" : "")).join("");
  const outcome =
    maxMisses === null
      ? result.inGuesses(status === "won", guessCount)
      : `${"❤️".repeat(lives)}${"🖤".repeat(maxMisses - lives)} ${lives}/${maxMisses}`;
  return [title, `${outcome} ${helps}`.trim(), streak > 1 && `🔥 ${result.streak(streak)}`, link]
    .filter(Boolean)
    .join("\n");
}

/** Undefined if the clue was not used. */
export function missesBeforeClue({ moves }: Game): number | undefined {
  const place = moves.findIndex(({ kind }) => kind === "clue");
  return place < 0 ? undefined : moves.slice(0, place).filter(({ kind }) => kind !== "hit").length;
}
