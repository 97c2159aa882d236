import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerView } from "../../../core/contract/room-replies.ts";
import { totalsOf } from "../../../core/room/totals.ts";
import { classPath, roomPath } from "../../classroom/addresses.ts";
import { FullScreen } from "../../classroom/FullScreen.tsx";
import { setHidesNames } from "../../classroom/my-rooms.ts";
import { text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useRequest } from "../../ui/requests.ts";
import { type Hosted, projectedName } from "./hosted.ts";
import { PupilDialog, UndoRemoval } from "./PupilDialog.tsx";
import "./wall.css";

/** Up to this many pupils get large cards, and beyond the second number the cards are at their smallest. */
const FEW_PUPILS = 15;
const MANY_PUPILS = 40;
const DONE = "✓";

/** The screen that is projected. It shows no word, no key, and no one's score: only how far each pupil is. */
export function Wall({ hosted }: { hosted: Hosted }): JSX.Element {
  const { room, players } = hosted.results;
  const [chosenId, setChosenId] = useState<number>();
  const [removedId, setRemovedId] = useState<number>();
  const locking = useRequest();
  const pupils = players.filter(({ removed }) => !removed);
  const finishedOf = ({ plays }: PlayerView): number => totalsOf(plays).finished;
  const doneCount = pupils.filter((pupil) => finishedOf(pupil) === room.size).length;
  const chosen = players.find(({ id }) => id === chosenId);
  const justRemoved = players.find(({ id, removed }) => removed && id === removedId);
  const isOpen = room.status === "open";
  const crowd = pupils.length > MANY_PUPILS ? "many" : pupils.length > FEW_PUPILS ? "some" : "few";

  function closeDialog(): void {
    if (chosen?.removed) setRemovedId(chosen.id);
    setChosenId(undefined);
  }

  return (
    <div class="wall">
      <section class="invitation">
        <div>
          <h1>
            <bdi>{room.title}</bdi>{" "}
            <bdi class="task-title">{room.title !== hosted.results.task.title && hosted.results.task.title}</bdi>
          </h1>
          {room.status !== "closed" && (
            <>
              <p>
                {text.teacher.wall.address} <b dir="ltr">{`${location.host}/join`}</b>
              </p>
              <p>{text.teacher.wall.code}</p>
              <p class="room-code" dir="ltr">
                {room.code}
              </p>
            </>
          )}
          {room.hasRegister && room.status !== "closed" && <p>{text.pupil.passLabel}</p>}
          <p class="room-status" role="status">
            {room.status !== "open" &&
              !(room.hasRegister && room.status === "locked") &&
              text.teacher.wall.statuses[room.status]}
          </p>
        </div>
        {room.status !== "closed" && (
          <QrCode link={location.origin + roomPath(room.code)} label={text.teacher.wall.qrLabel} />
        )}
      </section>

      <div class="wall-bar">
        <h2 aria-live="polite">
          {pupils.length === 0
            ? text.teacher.wall.waiting
            : doneCount > 0
              ? text.teacher.wall.finished(text.teacher.pupils(pupils.length), doneCount)
              : text.teacher.pupils(pupils.length)}
        </h2>
        <button
          type="button"
          class="link"
          onClick={() => locking.run(() => hosted.live.change("", { status: isOpen ? "locked" : "open" }))}
        >
          {isOpen ? text.teacher.wall.lock : text.teacher.wall.unlock}
        </button>
        <button type="button" class="link" onClick={() => setHidesNames(room.code, !hosted.hidesNames)}>
          {hosted.hidesNames ? text.teacher.wall.showNames : text.teacher.wall.hideNames}
        </button>
        <FullScreen />
        <a class="link" href={classPath(room.code)}>
          {text.teacher.wall.resultsWithWords}
        </a>
      </div>
      <Alert>{locking.error}</Alert>
      {justRemoved && <UndoRemoval hosted={hosted} player={justRemoved} name={projectedName(hosted, justRemoved)} />}

      <ul class={`arrivals ${crowd}`}>
        {pupils.map((pupil) => (
          <li key={pupil.id} class={finishedOf(pupil) === room.size ? "done" : undefined}>
            <button
              type="button"
              style={{ "--share": finishedOf(pupil) / room.size }}
              onClick={() => setChosenId(pupil.id)}
            >
              <bdi>{projectedName(hosted, pupil)}</bdi>{" "}
              <span class="unseen">{text.teacher.progress(finishedOf(pupil), room.size)}</span>
              <span aria-hidden="true">{finishedOf(pupil) === room.size ? DONE : finishedOf(pupil) || ""}</span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && <PupilDialog hosted={hosted} player={chosen} isProjected onClose={closeDialog} />}
    </div>
  );
}
