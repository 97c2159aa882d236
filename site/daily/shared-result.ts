import type { GameView } from "../../core/contract/replies.ts";
import { text } from "../text/dialogs.ts";

/** They differ in shape as well as colour. */
const MARKS: Record<GameView["moves"][number]["kind"], string> = {
  hit: "🟢",
  miss: "✖️",
  "wrong-word": "✖️",
  "right-word": "🎯",
  "letter-hint": "💡",
  clue: "📖",
};

/** A mark for each move, in order, with no letter and no length. */
export function sharedResult({ daily, status, moves, misses, maxMisses }: GameView, link: string): string {
  let result = (status === "won" ? text.daily.solved : text.daily.notSolved)(misses, maxMisses ?? 0);
  const letterHints = moves.filter(({ kind }) => kind === "letter-hint").length;
  if (letterHints > 0) result = text.daily.withLetterHints(result, letterHints);
  if (moves.some(({ kind }) => kind === "clue")) result = text.daily.withClue(result);
  const marks = moves.map(({ kind }) => MARKS[kind]).join("");
  return [`Hangword ${daily}`, result, marks, link].filter(Boolean).join("\n");
}
