import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../core/contract/names.ts";
import { useTitle } from "../platform/navigation.ts";
import { linkOptionsIn, queryOf, withQuery } from "../platform/routes.ts";
import { changeSettings } from "../platform/settings.ts";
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

  const address = plan.kind === "list" && !plan.place && new URL(location.href);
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
            <bdi>{title}</bdi>{" "}
            <span class={address && !plan.options.difficulty ? "unseen" : undefined}>
              {detailOf(plan, saved?.view)}
            </span>
            <Icon name="down" />
          </button>
        ) : (
          <bdi class={hasTitle ? undefined : "unseen"}>{hasTitle ? title : "Hangword"}</bdi>
        )}
      </h1>
      {address && hasTitle && <Games address={address} current={plan.options.mode} />}
      {progress && <p>{text.player.progress(progress.position, progress.size)}</p>}
      {canStartAgain && (
        <button type="button" class="link" onClick={onStartAgain}>
          {text.player.startAgain}
        </button>
      )}
      {(hasTitle || screen.kind === "waiting") && note}
    </div>
  );
}

const GAMES = ["hangman", "learn", "spell", "scramble", "guess-the-word", "evil"] as const;

/** The same words, in each of the games. */
function Games({ address: { pathname, searchParams }, current }: { address: URL; current?: Mode }): JSX.Element {
  const row = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => row.current?.querySelector("[aria-current=page]")?.scrollIntoView({ block: "nearest", inline: "center" }),
    [current],
  );
  // Games for meanwhile leave the front page to the one that is waiting for the server.
  const meanwhile = searchParams.get("meanwhile");
  return (
    <nav ref={row} class="games" aria-label={text.player.chooseGame}>
      {GAMES.map((mode) => {
        const query = queryOf({ ...linkOptionsIn(searchParams), mode });
        if (meanwhile) query.set("meanwhile", meanwhile);
        const remember = (): void => changeSettings({ home: withQuery(pathname, queryOf({ mode })) });
        return (
          <a
            key={mode}
            href={withQuery(pathname, query)}
            aria-current={mode === current && "page"}
            onClick={mode === "learn" || meanwhile ? undefined : remember}
          >
            {text.player.modes[mode]}
          </a>
        );
      })}
    </nav>
  );
}
