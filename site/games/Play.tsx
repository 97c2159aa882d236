import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { extra } from "../lazy-extras.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import type { Controller } from "../session/controller.ts";
import { resultsOf } from "../session/lesson.ts";
import { isOfSharedList, type Plan } from "../session/plan.ts";
import { screenFor, troubleIn } from "../session/steps.ts";
import { language } from "../text/text.ts";
import { appearanceOf, type KeyboardOptions } from "./appearance.ts";
import type { FailureProps } from "./Failure.tsx";
import { Waiting } from "./Failure.tsx";
import { GameScreen } from "./GameScreen.tsx";
import { Heading } from "./Heading.tsx";
import "./play.css";

const UsualFailure = extra("Failure");
const PlayedElsewhere = extra("PlayedElsewhere");
const Chooser = extra("Chooser");
const Summary = extra("Summary");
const StartAgain = extra("StartAgain");

export type PlayDialog = "Chooser" | "Summary" | "StartAgain";

interface Props {
  plan: Plan;
  controller: Controller;
  /** Goes under the game's title. */
  note?: ComponentChildren;
  /** Kept further up, so that the chooser stays open when a choice leads away from the daily word. */
  dialog: string | undefined;
  setDialog(dialog: PlayDialog | undefined): void;
  /** Teams have standings in place of the summary. */
  onSummary?(): void;
  /** A room's wishes. Any other game has them in its address. */
  keyboard?: KeyboardOptions;
  /** A room has its own reasons for there being no game. */
  Failure?: FunctionComponent<FailureProps>;
}

/** Every game, alone or in a class: it opens the controller, and draws the screen that its state calls for. */
export function Play({
  plan,
  controller,
  note,
  dialog,
  setDialog,
  onSummary,
  keyboard = Object.fromEntries(new URLSearchParams(location.search)),
  Failure = UsualFailure,
}: Props): JSX.Element | null {
  const isForClass = plan.kind === "own-words" || isOfSharedList(plan);

  useLayoutEffect(() => {
    const open = (): void => void (document.hidden || controller.open(plan));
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

  const choose = plan.place ? undefined : (): void => setDialog("Chooser");
  const showSummary = onSummary ?? ((): void => setDialog("Summary"));
  const close = (): void => setDialog(undefined);
  useLayoutEffect(() => {
    if (dialog === "Summary" && !hasResults) close();
  });
  function startAgain(): void {
    controller.startLessonAgain();
    close();
  }

  // Anything drawn now would shift when the header comes.
  if (!language.isReady) return null;
  return (
    <div class={`game${screen.kind === "game" ? " has-board" : ""}${appearance.smallLetters ? " small-letters" : ""}`}>
      <Heading plan={plan} screen={screen} note={note} onChoose={choose} onStartAgain={() => setDialog("StartAgain")} />
      {screen.kind === "game" && (
        <GameScreen
          key={screen.saved.id}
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
          onRetry={() => controller.open(plan)}
          onChoose={choose}
          onSummary={hasResults ? showSummary : undefined}
        />
      )}
      {screen.kind === "played-elsewhere" && <PlayedElsewhere record={screen.record} />}
      {screen.kind === "waiting" && <Waiting trouble={trouble} onChoose={choose} />}

      {dialog === "Chooser" && (
        <Chooser plan={plan} failure={state.status.failure} appearance={appearance} onClose={close} />
      )}
      {dialog === "Summary" && hasResults && (
        <Summary
          plan={plan}
          saved={saved}
          hasSmallLetters={appearance.smallLetters}
          onStartAgain={() => setDialog("StartAgain")}
          onClose={close}
        />
      )}
      {dialog === "StartAgain" && <StartAgain onConfirm={startAgain} onClose={close} />}
    </div>
  );
}
