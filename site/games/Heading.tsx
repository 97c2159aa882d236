import type { ComponentChildren, JSX } from "preact";
import { useTitle } from "../platform/navigation.ts";
import { progressOf } from "../session/lesson.ts";
import type { Plan } from "../session/plan.ts";
import { isOver } from "../session/saved-games.ts";
import type { Screen } from "../session/steps.ts";
import { text } from "../text/text.ts";
import { Icon } from "../ui/Icon.tsx";
import { detailOf, titleOf } from "./wording.ts";

interface Props {
  plan: Plan;
  screen: Screen;
  note: ComponentChildren;
  onChoose?(): void;
  onStartAgain(): void;
}

/** What is being played, which is also the way to choose something else. */
export function Heading({ plan, screen, note, onChoose, onStartAgain }: Props): JSX.Element {
  const saved = screen.kind === "game" ? screen.saved : undefined;
  const hasTitle = saved !== undefined || screen.kind === "played-elsewhere";
  const title = titleOf(plan, saved?.view);
  useTitle(hasTitle ? title : undefined);

  const isDone = saved && isOver(saved);
  const progress = saved && progressOf(plan, saved);
  // After the last word the summary comes first, and starting again is offered there.
  const canStartAgain =
    progress &&
    plan.kind !== "room" &&
    plan.place !== "teams" &&
    (isDone ? progress.position < progress.size : progress.position > 1 || saved.view.guessCount > 0);

  return (
    <div class="heading">
      <h1>
        {hasTitle && onChoose ? (
          <button type="button" class="plain" aria-haspopup="dialog" onClick={onChoose}>
            <bdi>{title}</bdi> <span>{detailOf(plan, saved?.view)}</span>
            <Icon name="down" />
          </button>
        ) : (
          <bdi class={hasTitle ? undefined : "unseen"}>{hasTitle ? title : "Hangword"}</bdi>
        )}
      </h1>
      {progress && <p>{text.player.progress(progress.position, progress.size)}</p>}
      {canStartAgain && (
        <button type="button" class="link" onClick={onStartAgain}>
          {text.player.startAgain}
        </button>
      )}
      {hasTitle && note}
    </div>
  );
}
