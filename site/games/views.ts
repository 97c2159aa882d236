import type { FunctionComponent } from "preact";
import type { Mode } from "../../core/contract/names.ts";
import type { Game } from "../../core/contract/replies.ts";
import type { Problem } from "../platform/api.ts";
import type { Appearance } from "../platform/settings.ts";
import type { Controller } from "../session/controller.ts";
import type { Plan } from "../session/plan.ts";
import type { ShownGame } from "../session/steps.ts";
import { explain, text } from "../text/text.ts";
import { evilView } from "./evil/view.tsx";
import { guessTheWordView } from "./guess-the-word/view.tsx";
import { hangmanView } from "./hangman/view.ts";
import type { Mood } from "./pictures/Figure.tsx";
import { type Casing, nameOf } from "./wording.ts";

/** What a screen for one word is given. */
export interface GameProps {
  plan: Plan;
  saved: ShownGame;
  trouble: Problem | undefined;
  appearance: Appearance;
  controller: Controller;
  onSummary(): void;
}

/** What the board's frame leaves to a game. Its texts are functions, since they change with the language. */
export interface View {
  /** What to say of the last guess, or before the first. A child who is learning is never told that she lost. */
  message(saved: ShownGame, cased: Casing, isGentle?: boolean): string;
  /** Under the picture, while it is being played. */
  Notes?: FunctionComponent<{ game: Game; turn: Game["turn"] }>;
  /** In place of the gallows or the balloons. */
  Drawing?: FunctionComponent<{ mood: Mood }>;
  /** For a screen reader, after the message. */
  standing?(game: Game): string;
  hintNote?(): string;
  hasReview?: true;
  /** In place of the review's verdict, once it is over. */
  Afterword?: FunctionComponent<{ game: Game; cased: Casing }>;
}

const VIEWS: Partial<Record<Mode, View>> = { "guess-the-word": guessTheWordView, evil: evilView };

export function viewFor({ mode }: Game): View {
  return VIEWS[mode] ?? hangmanView;
}

/** The line under the board. What can happen in any game comes before the game's `own` message. */
export function messageOn(saved: ShownGame, cased: Casing, own: string): string {
  const { view, notice } = saved;
  const { remarks } = text.player;
  if (notice?.type === "refusal") return explain(notice.problem);
  if (notice?.type === "letter-hint") return remarks.letterHint(cased(view.guessed.at(-1) ?? ""));

  if (!notice || notice.type === "outcome") return own;
  const why = { replaced: remarks.replaced, "list-changed": remarks.listChanged, "moved-on": remarks.movedOn };
  return view.status === "playing" ? why[notice.type] : own;
}

export function unplayedOn({ unplayed = [] }: ShownGame, cased: Casing): string {
  const { refused, skipped } = text.player.remarks;
  const sentences = unplayed.map(({ move, problem }) => {
    const name = "guess" in move && move.guess ? cased(nameOf(move)) : nameOf(move);
    return problem ? refused(name, explain(problem)) : skipped(name);
  });
  return sentences.join(" ");
}
