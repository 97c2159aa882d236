import type { JSX } from "preact";
import type { Verdict } from "../../core/games/rules.ts";
import type { ShownGame } from "../session/steps.ts";
import { text } from "../text/dialogs.ts";
import { explain } from "../text/explain.ts";
import { answerIn, type Casing, hangmanMessage, nameOf } from "./wording.ts";
import "./remarks.css";

interface Props {
  saved: ShownGame;
  cased: Casing;
}

/** The messages that the first game loads without: the other modes', refusals, and rare events. */
export function Remark({ saved, cased }: Props): JSX.Element {
  const { view, skipped } = saved;
  const isPlaying = view.status === "playing";
  return (
    <>
      {skipped && isPlaying && <span class="skipped">{text.remarks.skipped(cased(nameOf(skipped)))} </span>}
      {messageFor(saved, cased)}
      {isPlaying && view.candidates && <span class="unseen">{` ${text.remarks.wordsFit(view.candidates)}.`}</span>}
    </>
  );
}

function messageFor(saved: ShownGame, cased: Casing): string {
  const { view, notice } = saved;
  if (notice?.type === "refusal") return explain(notice.problem);
  if (notice?.type === "letter-hint") return text.remarks.letterHint(cased(view.guessed.at(-1) ?? ""));
  if (notice?.type === "replaced") return text.remarks.replaced;
  if (notice?.type === "outcome" && view.mode === "guess-the-word")
    return roundOutcome(notice.outcome, saved, cased).join(" ");
  if (view.turn === "word") return text.rounds.nameWord;
  return view.mode === "evil" && view.candidates !== 1 && view.moves.length === 0 && !view.answer
    ? text.remarks.evilWarning
    : hangmanMessage(saved, cased);
}

function roundOutcome({ kind, guess, occurrences }: Verdict, { view }: ShownGame, cased: Casing): string[] {
  const { rounds } = text;
  if (view.answer) return [rounds.rightWord(answerIn(view, cased)), rounds.score(view.guessCount)];
  if (kind === "repeat") return [rounds.repeat(cased(guess))];
  if (kind === "hit" || kind === "miss") return [rounds.letter(cased(guess), occurrences)];
  const result = kind === "pass" ? rounds.pass : rounds.wrongWord;
  return view.turn === "letter" ? [result, rounds.carryOn] : [result];
}
