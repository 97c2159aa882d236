import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import { CopyButton } from "../ui/CopyButton.tsx";

export function DailyResult({ game }: { game: GameView }): JSX.Element {
  return <CopyButton label="Share result" text={resultText(game)} shares isPrimary />;
}

/** Hits and misses in order, with no letter and no length. The marks differ in shape as well as colour. */
function resultText({
  daily,
  status,
  guessed,
  wrongLetters,
  wrongWords,
  misses,
  maxMisses,
  hintsUsed,
}: GameView): string {
  const marks =
    guessed.map((key) => (wrongLetters.includes(key) ? "✖️" : "🟢")).join("") + "✖️".repeat(wrongWords.length);
  const result = `${status === "won" ? "Solved" : "Not solved"}, misses: ${misses} of ${maxMisses}`;
  const lines = [
    `Hangword ${daily}`,
    hintsUsed ? `${result}, hints: ${hintsUsed}` : result,
    marks,
    `${location.origin}/daily`,
  ];
  return lines.filter(Boolean).join("\n");
}
