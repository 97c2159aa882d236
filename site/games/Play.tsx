import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Mode } from "../../core/contract/names.ts";
import { isStoredHere } from "../platform/offline.ts";
import type { KeyboardOptions } from "../platform/routes.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import type { Controller } from "../session/controller.ts";
import { meanwhilePath } from "../session/home.ts";
import { isLesson, reportOf, resultsOf, tellProgress } from "../session/lesson.ts";
import { appearanceOf, isOfSharedList, type Plan } from "../session/plan.ts";
import { type ShownGame, screenFor, troubleIn } from "../session/steps.ts";
import { text } from "../text/text.ts";
import { dialog, lazy, showDialog } from "../ui/lazy.tsx";
import { type FailureProps, PlayedElsewhere, UsualFailure, Waiting } from "./Failure.tsx";
import { GameScreen } from "./GameScreen.tsx";
import { Heading } from "./Heading.tsx";
import type { GameProps } from "./views.ts";
import "./play.css";

const Summary = lazy(async () => (await import("./ending/Summary.tsx")).Summary);
const StartAgain = lazy(async () => (await import("./ending/Summary.tsx")).StartAgain);

/** The games that have no use for the board, the picture and the keys. */
const OWN_SCREENS: Partial<Record<Mode, FunctionComponent<GameProps>>> = {
  spell: lazy(async () => (await import("./spell/SpellScreen.tsx")).SpellScreen, "learner"),
  scramble: lazy(async () => (await import("./scramble/ScrambleScreen.tsx")).ScrambleScreen, "learner"),
};

interface Props {
  plan: Plan;
  controller: Controller;
  /** Goes under the game's title. */
  note?: ComponentChildren;

  /** Teams have standings in place of the summary. */
  onSummary?(): void;
  /** The wishes of the link or the room. */
  keyboard: KeyboardOptions;
  /** A room has its own reasons for there being no game. */
  Failure?: FunctionComponent<FailureProps>;
  /** How many words of a long list complete it, for the page around an embed. */
  enough?: number;
  /** Learn has screens between its games. */
  screenOf?(saved: ShownGame): FunctionComponent<GameProps> | undefined;
}

/** Every game, alone or in a class: it opens the controller, and draws the screen that its state calls for. */
export function Play({
  plan,
  controller,
  note,
  onSummary,
  keyboard,
  Failure = UsualFailure,
  screenOf,
  enough,
}: Props): JSX.Element {
  const isForClass = plan.kind === "own-words" || isOfSharedList(plan);

  useLayoutEffect(() => {
    const open = (): void => void (document.hidden || controller.check());
    controller.open(plan);
    document.addEventListener("visibilitychange", open);
    // A pupil who wanders from her lesson to another screen should not meet a gallows there.
    if (isForClass && !settings.read().picture) changeSettings({ picture: "balloons" });
    return () => {
      document.removeEventListener("visibilitychange", open);
      controller.close();
    };
  }, [plan.key, plan.showsClue]);

  const state = controller.state();
  const screen = screenFor(plan, state);
  const trouble = troubleIn(state);
  const { saved } = state;
  const hasResults = saved && resultsOf(plan, saved).length > 0;
  const appearance = appearanceOf(plan, keyboard);
  const report = window !== top && saved && isLesson(plan) && reportOf(plan, saved, enough);
  useLayoutEffect(() => {
    if (report && report.total > 0) tellProgress(report);
  }, [JSON.stringify(report)]);

  const choose = plan.place ? undefined : () => showDialog("Chooser");
  function openSummary(): void {
    // Its teacher may have changed the list while she was looking at her last word.
    if (plan.kind === "lesson" && screen.kind === "game") controller.check();
    showDialog("Summary");
  }
  const showSummary = onSummary ?? openSummary;
  const close = (): void => showDialog();
  useLayoutEffect(() => {
    if (dialog.value === "Summary" && !hasResults) close();
  });
  const OwnScreen = screen.kind === "game" && (screenOf?.(screen.saved) ?? OWN_SCREENS[screen.saved.view.mode]);
  const Shown = OwnScreen || GameScreen;

  function startAgain(): void {
    controller.startLessonAgain();
    close();
  }

  return (
    <div
      class={`game${screen.kind === "game" && !OwnScreen ? " has-board" : ""}${appearance.smallLetters ? " small-letters" : ""}`}
    >
      <Heading
        plan={plan}
        screen={screen}
        note={
          <>
            {note}
            {location.search.includes("meanwhile=") && (
              <button type="button" class="link" onClick={() => history.back()}>
                {text.player.back}
              </button>
            )}
            {trouble && isStoredHere() && (
              <a class="link meanwhile" href={meanwhilePath()}>
                {text.player.meanwhile}
              </a>
            )}
          </>
        }
        onChoose={choose}
        onStartAgain={() => showDialog("StartAgain")}
      />
      {screen.kind === "game" && (
        <Shown
          key={`${screen.saved.id} ${screen.saved.view.tiles} ${screen.saved.view.prompt?.text}`}
          plan={plan}
          saved={screen.saved}
          trouble={trouble}
          appearance={appearance}
          controller={controller}
          onSummary={showSummary}
        />
      )}
      {screen.kind === "failure" && (
        <Failure
          problem={screen.problem}
          onRetry={() => controller.check()}
          onChoose={choose}
          onSummary={hasResults ? showSummary : undefined}
        />
      )}
      {screen.kind === "played-elsewhere" && <PlayedElsewhere record={screen.record} />}
      {screen.kind === "waiting" && <Waiting trouble={trouble} onChoose={choose} />}

      {dialog.value === "Summary" && hasResults && (
        <Summary
          plan={plan}
          saved={saved}
          isListGone={state.status.failure?.reason === "list_not_found"}
          hasSmallLetters={appearance.smallLetters}
          onStartAgain={() => showDialog("StartAgain")}
          onClose={close}
        />
      )}
      {dialog.value === "StartAgain" && <StartAgain onConfirm={startAgain} onClose={close} />}
    </div>
  );
}
