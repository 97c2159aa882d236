import type { Game } from "../../../core/contract/replies.ts";
import type { GameRecord } from "../../session/records.ts";
import { text } from "../../text/text.ts";

/** They differ in shape as well as colour. */
const MARKS: Record<Game["moves"][number]["kind"], string> = {
  hit: "🟢",
  miss: "✖️",
  "wrong-word": "✖️",
  "right-word": "🎯",
  "letter-hint": "💡",
  clue: "📖",
};

/** A mark for each move, in order, with no letter and no length. The record has the review's figures, if it is in. */
export function sharedResult(game: Game, link: string, record?: GameRecord): string {
  const title = game.daily
    ? (record?.late ? text.explorer.result.lateTitle : text.explorer.result.dailyTitle)(game.daily)
    : text.explorer.result.challengeTitle;
  const figures = typeof record?.par === "number" && text.explorer.result.figures(record.par, record.skill);
  const marks = game.moves.map(({ kind }) => MARKS[kind]).join("");
  return [title, outcomeOf(game), figures, marks, link].filter(Boolean).join("\n");
}

function outcomeOf(game: Game): string {
  const { status, moves, misses, maxMisses, guessCount } = game;
  const isWon = status === "won";
  let result =
    maxMisses === null
      ? text.explorer.result.inGuesses(isWon, guessCount)
      : text.explorer.result.withMisses(isWon, misses, maxMisses);
  const letterHints = moves.filter(({ kind }) => kind === "letter-hint").length;
  if (letterHints > 0) result = text.explorer.result.withLetterHints(result, letterHints);
  const missesBefore = missesBeforeClue(game);
  return missesBefore === undefined ? result : text.explorer.result.withClue(result, missesBefore);
}

/** Undefined if the clue was not used. */
export function missesBeforeClue({ moves }: Game): number | undefined {
  const place = moves.findIndex(({ kind }) => kind === "clue");
  return place < 0 ? undefined : moves.slice(0, place).filter(({ kind }) => kind !== "hit").length;
}
