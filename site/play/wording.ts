import type { GameView } from "../../core/contract/replies.ts";
import type { Outcome } from "../../core/game/play.ts";
import type { Problem } from "../api.ts";
import type { PlayerMove } from "../state/client.ts";
import type { Plan } from "../state/plan.ts";
import type { Notice } from "../state/saved-games.ts";
import { text } from "../text/play.ts";
import { sentenceFor } from "../text/problems.ts";

// Which of the catalogue's sentences fit a game.

export function titleOf(plan: Plan, game: GameView | undefined): string {
  if (plan.kind === "daily" || game?.daily) return text.dailyWord;
  if (plan.kind === "room") return plan.title;
  return (plan.kind === "own-words" ? plan.own?.title : game?.list?.title) ?? text.challenge;
}

export function detailOf(plan: Plan, game: GameView | undefined): string {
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

export function messageFor(game: GameView, notice: Notice | undefined): string {
  switch (notice?.type) {
    case "outcome":
      return (game.mode === "guess-the-word" ? roundOutcome : hangmanOutcome)(notice.outcome, game).join(" ");
    case "refusal":
      return sentenceFor(notice.problem, text.problems) ?? text.unknownProblem;
    case "letter-hint":
      return text.letterHint(game.guessed.at(-1) ?? "");
    case "replaced":
      return text.replaced;
    default:
      return promptFor(game);
  }
}

function hangmanOutcome({ kind, guess, occurrences }: Outcome, { status, answer }: GameView): string[] {
  if (answer && status === "won") return [text.won(answer)];
  if (kind === "repeat") return [text.repeat(guess)];
  if (kind === "hit") return [text.hit(guess, occurrences)];
  const miss = kind === "miss" ? text.miss(guess) : text.wrongWord(guess);
  return answer ? [miss, text.lost(answer)] : [miss];
}

function roundOutcome({ kind, guess, occurrences }: Outcome, { turn, answer, guessCount }: GameView): string[] {
  if (answer) return [text.rounds.rightWord(answer), text.rounds.score(guessCount)];
  if (kind === "repeat") return [text.rounds.repeat(guess)];
  if (kind === "hit" || kind === "miss") return [text.rounds.letter(guess, occurrences)];
  const result = kind === "pass" ? text.rounds.pass : text.rounds.wrongWord;
  return turn === "letter" ? [result, text.rounds.carryOn] : [result];
}

/** What to say when there is no outcome to report. */
function promptFor({ status, turn, mode, answer, moves }: GameView): string {
  if (answer) return status === "won" ? text.won(answer) : text.gaveUp(answer);
  if (turn === "word") return text.nameWord;
  return mode === "evil" && moves.length === 0 ? text.evilWarning : text.pickLetter;
}

export function spokenBoard({ slots }: GameView): string {
  return slots.map((slot) => (slot === " " ? text.space : (slot ?? text.blank))).join(", ");
}

/** The board and the misses left, to follow an outcome on a screen reader. */
export function spokenStanding(game: GameView): string {
  if (game.status !== "playing") return "";
  const left = game.maxMisses !== null && text.missesLeft(game.maxMisses - game.misses);
  return [
    `${spokenBoard(game)}.`,
    left,
    game.candidates && `${text.wordsFit(game.candidates)}.`,
    game.clue && text.clue(game.clue),
  ]
    .filter(Boolean)
    .join(" ");
}
