import type { Game } from "../../core/contract/replies.ts";
import type { Problem } from "../platform/api.ts";
import type { PlayerMove } from "../session/client.ts";
import type { Plan } from "../session/plan.ts";
import { explain, text } from "../text/text.ts";
import { partsOf, piecesOf } from "./clue-parts.ts";

// Which of the catalogue's sentences fit a game.

export function titleOf(plan: Plan, game: Game | undefined): string {
  if (plan.kind === "daily" || game?.daily) return text.player.dailyWord;
  if (plan.kind === "room") return plan.title;
  return ("own" in plan ? plan.own?.title : game?.list?.title) ?? text.player.challenge;
}

export function detailOf(plan: Plan, game: Game | undefined): string {
  const date = plan.kind === "daily" ? plan.date : game?.daily;
  if (date) return text.player.dayAndMonth(date);
  const mode = game ? text.player.modes[game.mode] : "";
  const difficulty = "options" in plan && plan.options.difficulty;
  return difficulty ? text.player.modeAtDifficulty[difficulty](mode) : mode;
}

export function nameOf(move: PlayerMove): string {
  if (move.type === "hint") return text.player.hint;
  if (move.type === "give-up") return text.player.giveUp;
  return move.type === "word" && !move.guess ? text.player.pass : move.guess.toUpperCase();
}

export function troubleLine(trouble: Problem): string {
  return text.player.retrying(explain(trouble));
}

/** How letters and words are written for this player. */
export type Casing = (capitals: string, asWritten?: string) => string;

export function casingOf(hasSmallLetters: boolean, language: string): Casing {
  return (capitals, asWritten) => (hasSmallLetters ? (asWritten ?? capitals.toLocaleLowerCase(language)) : capitals);
}

/** Empty until the game is over. */
export function answerIn({ answer, spelling }: Game, cased: Casing): string {
  return answer ? cased(answer, spelling.join("")) : "";
}

export function spokenBoard({ slots }: Game): string {
  return slots.map((slot) => (slot === " " ? text.player.space : (slot ?? text.player.blank))).join(", ");
}

/** The board and the misses left, to follow an outcome on a screen reader. */
export function spokenStanding(game: Game): string {
  const left = game.maxMisses !== null && text.player.missesLeft(game.maxMisses - game.misses);
  return [`${spokenBoard(game)}.`, left, spokenClue(game)].filter(Boolean).join(" ");
}

export function spokenClue({ clue }: Game): string | null {
  const { picture, words } = partsOf(clue);
  const spoken = piecesOf(words).map((piece) => (piece.kind === "text" ? piece.text : ` ${text.player[piece.kind]} `));
  return clue && text.player.clue([picture && text.player.picture, spoken.join("")].filter(Boolean).join(", "));
}
