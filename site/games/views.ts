import type { FunctionComponent } from "preact";
import type { Mode } from "../../core/contract/names.ts";
import type { Game } from "../../core/contract/replies.ts";
import type { ShownGame } from "../session/steps.ts";
import { explain, text } from "../text/text.ts";
import { evilView } from "./evil/view.tsx";
import { guessTheWordView } from "./guess-the-word/view.tsx";
import { hangmanView } from "./hangman/view.ts";
import type { Mood } from "./pictures/Figure.tsx";
import { type Casing, nameOf } from "./wording.ts";

/** What the frame leaves to a game. Its texts are functions, since they change with the language. */
export interface View {
  /** What to say of the last guess, or before the first. */
  message(saved: ShownGame, cased: Casing): string;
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

export const VIEWS: Record<Mode, View> = { hangman: hangmanView, "guess-the-word": guessTheWordView, evil: evilView };

/** The line under the board. The frame words what can happen in any game. */
export function messageOn(saved: ShownGame, cased: Casing): string {
  const { view, notice } = saved;
  const { remarks } = text.player;
  if (notice?.type === "refusal") return explain(notice.problem);
  if (notice?.type === "letter-hint") return remarks.letterHint(cased(view.guessed.at(-1) ?? ""));
  const own = VIEWS[view.mode].message(saved, cased);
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
