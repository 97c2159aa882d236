import type { GameView } from "../../core/contract/replies.ts";
import { dateInWords } from "../daily/calendar.ts";
import type { Plan } from "./plan.ts";

export const MODE_NAMES: Record<GameView["mode"], string> = {
  hangman: "Hangman",
  "guess-the-word": "Guess the Word",
  evil: "Evil",
};

export function headingFor({ own, options }: Plan, game: GameView): { title: string; detail: string } {
  if (game.daily) return { title: "Daily word", detail: dateInWords(game.daily) };
  const detail = MODE_NAMES[game.mode] + (options.difficulty ? `, ${options.difficulty}` : "");
  return { title: game.list?.title ?? own?.title ?? "A challenge", detail };
}

/** What to say when there is no outcome to report, as at the start or after a reload. */
export function promptFor({ status, turn, mode, answer, guessCount, hintsUsed }: GameView): string {
  if (status === "lost") return `The word was ${answer}.`;
  if (status === "won") return `You won! The word is ${answer}.`;
  if (turn === "word") return "Name the word, or pass.";
  return mode === "evil" && guessCount + hintsUsed === 0
    ? "Careful: this word changes to dodge you."
    : "Pick a letter.";
}

export function spokenBoard({ slots }: GameView): string {
  return slots.map((slot) => (slot === " " ? "space" : (slot ?? "blank"))).join(", ");
}

/** The board and the misses left, to follow an outcome on a screen reader. */
export function spokenStanding(game: GameView): string {
  if (game.status !== "playing") return "";
  const left = game.maxMisses === null ? "" : ` Misses left: ${game.maxMisses - game.misses}.`;
  return `${spokenBoard(game)}.${left}${game.clue ? ` Clue: ${game.clue}` : ""}`;
}
