import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { FailureProps } from "../../games/Failure.tsx";
import { Play } from "../../games/Play.tsx";
import { focusMain } from "../../platform/navigation.ts";
import { isAllSaved } from "../../platform/storage.ts";
import type { Plan } from "../../session/plan.ts";
import type { State } from "../../session/steps.ts";
import { explain, text } from "../../text/text.ts";
import { controllerFor } from "./room-controllers.ts";
import { type MySeat, setPlaying } from "./seats.ts";

/** The ordinary game, on a pupil's seat. */
export function RoomGame({ seat }: { seat: MySeat }): JSX.Element {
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
  const warning = warningIn(state);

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
          <span class="unseen">{text.pupil.you(seat.name)}</span>
          <bdi aria-hidden="true">{seat.name}</bdi>
        </p>
        <button type="button" class="link" onClick={leaveSeat}>
          {text.pupil.changePupil}
        </button>
      </div>
      {warning && (
        <p class="warning" role="alert">
          {warning}
        </p>
      )}
      <Play plan={plan} controller={controller} keyboard={seat} Failure={ShutOut} />
    </>
  );
}

function warningIn(state: State): string | undefined {
  const waiting = state.saved?.outbox.length ?? 0;
  if (state.status.failure && waiting > 0) return text.pupil.notSent(waiting);

  return isAllSaved() ? undefined : text.pupil.cannotSave;
}

/** A pupil's page never polls, so it is she who asks whether the teacher has let her back in. */
function ShutOut({ problem, onRetry, onSummary }: FailureProps): JSX.Element {
  return (
    <div class="no-board shut-out">
      <p role="alert">{explain(problem)}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={onRetry}>
          {text.player.tryAgain}
        </button>
        {onSummary && (
          <button type="button" class="button" onClick={onSummary}>
            {text.player.seeSummary}
          </button>
        )}
      </div>
    </div>
  );
}
