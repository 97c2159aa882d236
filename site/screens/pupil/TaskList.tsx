import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TasksReply } from "../../../core/contract/room-replies.ts";
import { spaced } from "../../../core/room/code.ts";
import { isOfEarlierWeek } from "../../../core/room/room.ts";
import { roomPath } from "../../classroom/addresses.ts";
import { troubleLine } from "../../games/wording.ts";
import type { Problem } from "../../platform/api.ts";
import { useTitle } from "../../platform/navigation.ts";
import { today } from "../../session/calendar.ts";
import { isolate } from "../../text/grammar.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { type MySeat, tasksOn } from "./seats.ts";

type Task = TasksReply["tasks"][number];

/** Older ones that she has finished are a tap away. */
const DONE_AT_FIRST = 4;

function isToDo({ status, activity, grade }: Task): boolean {
  if (status === "closed") return false;
  return activity === "learn" ? grade?.score !== 100 && grade?.restsOn !== today() : !grade?.finishedOn;
}

/** What she has to do, the newest first, and then what she has done. */
export function TaskList({ seat, trouble }: { seat: MySeat; trouble?: Problem }): JSX.Element {
  useTitle(seat.title);
  const { tasks: sentences } = text.pupil;
  const [showsAll, setShowsAll] = useState(false);
  const all = [...tasksOn(seat)].reverse();
  // A later week's Learn brings back the words that an older one has left.
  const isTakenOver = (task: Task): boolean =>
    task.activity === "learn" &&
    task.grade?.finishedOn !== undefined &&
    all.some((other) => other.activity === "learn" && isOfEarlierWeek(task, other));
  const toDo = all.filter((task) => isToDo(task) && !isTakenOver(task));
  const done = all.filter((task) => !toDo.includes(task) && task.grade);
  const [pass] = seat.passes ?? [];

  const card = (task: Task): JSX.Element => (
    <li key={task.id}>
      <a class={toDo[0] === task ? "task first" : "task"} href={roomPath(seat.code, { task: task.id })}>
        <b dir="auto">{task.title}</b>
        <span>{sentences.activities[task.activity]}</span>
        <span class="standing">{standingOf(task, toDo.includes(task))}</span>
      </a>
    </li>
  );
  return (
    <div class="page tasks">
      <h1 dir="auto">{seat.title}</h1>
      <Alert>{trouble && troubleLine(trouble)}</Alert>
      <h2>{toDo.length > 0 ? sentences.toDo : sentences.allDone}</h2>
      <ul>{toDo.map(card)}</ul>
      {done.length > 0 && <h2>{sentences.done}</h2>}
      <ul>{done.slice(0, showsAll ? undefined : DONE_AT_FIRST).map(card)}</ul>
      {!showsAll && done.length > DONE_AT_FIRST && (
        <button type="button" class="link" onClick={() => setShowsAll(true)}>
          {sentences.earlier}
        </button>
      )}
      {pass && (
        <details>
          <summary>{sentences.atHome}</summary>
          <p>{sentences.howAtHome(isolate(`${location.host}/join`), isolate(seat.code), isolate(spaced(pass)))}</p>
        </details>
      )}
    </div>
  );
}

function standingOf({ activity, status, size, grade }: Task, isDue: boolean): string {
  const { tasks: sentences } = text.pupil;
  const isMissed = status === "closed" && (!grade || (activity !== "test" && grade.done < size));
  if (isMissed) return explain({ reason: "task_closed" });
  if (!grade) return sentences.start;
  if (isDue) return sentences.goOn;
  if (activity === "test")
    return status === "closed"
      ? sentences.right(Math.round(((grade.score ?? 0) * size) / 100), size)
      : sentences.handedIn;
  return activity === "learn" && grade.restsOn === today() && grade.score !== 100
    ? text.learner.rest.doneToday.title
    : DONE;
}

const DONE = "✓";
