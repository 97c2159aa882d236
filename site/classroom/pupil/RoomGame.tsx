import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { focusMain } from "../../navigation.ts";
import type { FailureProps } from "../../play/Failure.tsx";
import { Play, type PlayDialog } from "../../play/Play.tsx";
import type { Plan } from "../../state/plan.ts";
import { troubleIn } from "../../state/steps.ts";
import { text as playText } from "../../text/play.ts";
import { explain, text } from "../../text/pupil.ts";
import { useDialog } from "../../ui/lazy.tsx";
import { controllerFor } from "./room-controllers.ts";
import { type MySeat, setPlaying } from "./seats.ts";

/** The ordinary game, on a pupil's seat. */
export function RoomGame({ seat }: { seat: MySeat }): JSX.Element {
  const [dialog, setDialog] = useDialog<PlayDialog>();
  const controller = controllerFor(seat);
  const plan: Plan = {
    kind: "room",
    place: "room",
    key: controller.key,
    title: seat.title,
    options: {},
    showsClue: false,
  };
  const state = controller.state();
  const trouble = troubleIn(state);

  function leaveSeat(): void {
    setPlaying(seat.code);
    focusMain();
  }

  // The screen that asks who is playing says that the room is gone, and drops its names.
  const isGone = state.status.failure?.reason === "room_not_found";
  useEffect(() => {
    if (isGone) leaveSeat();
  }, [isGone]);

  return (
    <>
      <div class="seat">
        <p>
          <span class="unseen">{text.you(seat.name)}</span>
          <bdi aria-hidden="true">{seat.name}</bdi>
        </p>
        <button type="button" class="link" onClick={leaveSeat}>
          {text.changePupil}
        </button>
      </div>
      {trouble?.reason === "rooms_unavailable" && (
        <p class="warning" role="alert">
          {explain(trouble)}
        </p>
      )}
      <Play plan={plan} controller={controller} dialog={dialog} setDialog={setDialog} Failure={ShutOut} />
    </>
  );
}

/** A pupil's page never polls, so it is she who asks whether the teacher has let her back in. */
function ShutOut({ problem, onRetry, onSummary }: FailureProps): JSX.Element {
  return (
    <div class="no-board shut-out">
      <p role="alert">{explain(problem)}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={onRetry}>
          {playText.tryAgain}
        </button>
        {onSummary && (
          <button type="button" class="button" onClick={onSummary}>
            {playText.seeSummary}
          </button>
        )}
      </div>
    </div>
  );
}
