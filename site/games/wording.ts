import type { Game } from "../../core/contract/replies.ts";
import type { Problem } from "../platform/api.ts";
import type { PlayerMove } from "../session/client.ts";
import type { Plan } from "../session/plan.ts";
import type { ShownGame } from "../session/steps.ts";
import { sentenceFor } from "../text/catalogue.ts";
import { text } from "../text/play.ts";
import { partsOf, piecesOf } from "./Clue.tsx";

// Which of the catalogue's sentences fit a game.

export function titleOf(plan: Plan, game: Game | undefined): string {
  if (plan.kind === "daily" || game?.daily) return text.dailyWord;
  if (plan.kind === "room") return plan.title;
  return (plan.kind === "own-words" ? plan.own?.title : game?.list?.title) ?? text.challenge;
}

export function detailOf(plan: Plan, game: Game | undefined): string {
  const date = plan.kind === "daily" ? plan.date : game?.daily;
  if (date) return text.dayAndMonth(date);
  const mode = game ? text.modes[game.mode] : "";
  const difficulty = "options" in plan && plan.options.difficulty;
  return difficulty ? text.modeAtDifficulty[difficulty](mode) : mode;
}

export function nameOf(move: PlayerMove): string {
  if (move.type === "hint") return text.hint;
  if (move.type === "give-up") return text.giveUp;
  return move.type === "word" && !move.guess ? text.pass : move.guess.toUpperCase();
}

export function troubleLine(trouble: Problem): string {
  return text.retrying(sentenceFor(trouble, text.problems) ?? text.problems.bad_answer);
}

/** Whether the first game's own sentences cover what there is to say. Remark.tsx has the rest. */
export function isPlainHangman({ view, notice, skipped }: ShownGame): boolean {
  return view.mode === "hangman" && !skipped && (!notice || notice.type === "outcome");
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

export function hangmanMessage({ view, notice }: ShownGame, cased: Casing): string {
  const word = answerIn(view, cased);
  if (word && view.status === "won") return text.won(word);
  if (notice?.type !== "outcome") return word ? text.gaveUp(word) : text.pickLetter;

  const { kind, occurrences } = notice.outcome;
  const guess = cased(notice.outcome.guess);
  if (kind === "repeat") return text.repeat(guess);
  if (kind === "hit") return text.hit(guess, occurrences);
  const miss = kind === "miss" ? text.miss(guess) : text.wrongWord(guess);
  return word ? `${miss} ${text.lost(word)}` : miss;
}

export function spokenBoard({ slots }: Game): string {
  return slots.map((slot) => (slot === " " ? text.space : (slot ?? text.blank))).join(", ");
}

/** The board and the misses left, to follow an outcome on a screen reader. */
export function spokenStanding(game: Game): string {
  if (game.status !== "playing") return "";
  const left = game.maxMisses !== null && text.missesLeft(game.maxMisses - game.misses);
  const { picture, words } = partsOf(game.clue);
  const spoken = piecesOf(words).map((piece) => (piece.kind === "text" ? piece.text : ` ${text[piece.kind]} `));
  const clue = game.clue && text.clue([picture && text.picture, spoken.join("")].filter(Boolean).join(", "));
  return [`${spokenBoard(game)}.`, left, clue].filter(Boolean).join(" ");
}
