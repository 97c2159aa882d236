import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { TasksReply, TaskView } from "../../../core/contract/room-replies.ts";
import { roomPath } from "../../classroom/addresses.ts";
import type { FailureProps } from "../../games/Failure.tsx";
import { LearnPlay } from "../../games/learn/LearnPlay.tsx";
import { Play } from "../../games/Play.tsx";
import { type ApiError, type Problem, untilAnswered } from "../../platform/api.ts";
import { focusMain, navigate } from "../../platform/navigation.ts";
import { isAllSaved } from "../../platform/storage.ts";
import type { Plan } from "../../session/plan.ts";
import type { State } from "../../session/steps.ts";
import { explain, text } from "../../text/text.ts";
import { callAs, controllerFor } from "./room-controllers.ts";
import { changeSeat, forgetSeats, isLongAway, type MySeat, seats, setPlaying, tasksOn } from "./seats.ts";
import { TaskList } from "./TaskList.tsx";
import { TestPaper } from "./TestPaper.tsx";

/** Her activity is stored at most this often. */
const ACTIVE_EVERY = 60_000;

/** One pupil's side of a class: her name, and then a task or the list of them. `asked` is a task's id, or "all". */
export function Desk({ seat, asked }: { seat: MySeat; asked: string | null }): JSX.Element {
  const tasks = tasksOn(seat);
  const task = tasks.find(({ id }) => `${id}` === asked);
  const { isFresh, refusal, trouble } = useTasks(seat, asked);
  // The server refuses it then, but this browser has her finished words.
  const isPutAway =
    task?.status === "closed" && tasks.some(({ activity, status }) => activity === "test" && status === "open");

  function leaveSeat(): void {
    setPlaying(seat.code);
    focusMain();
  }
  usePresence(seat, leaveSeat);

  // A class with one task needs no list.
  const only = asked === null && (isFresh || trouble) && tasks.length === 1 ? tasks[0] : undefined;
  useLayoutEffect(() => void (only && navigate(roomPath(seat.code, { task: only.id }), "replaceState")), [only?.id]);

  // The screen that asks who is playing says that the class is gone, and drops its names.
  useEffect(() => {
    if (refusal?.reason === "room_not_found") leaveSeat();
  }, [refusal]);

  return (
    <>
      <div class="seat">
        <p>
          <span class="unseen">{text.pupil.you(seat.name)}</span>
          <bdi aria-hidden="true">{seat.name}</bdi>
        </p>
        {task && (
          <a class="link" href={roomPath(seat.code, { task: "all" })}>
            {text.pupil.tasks.title}
          </a>
        )}
        <button type="button" class="link" onClick={leaveSeat}>
          {text.pupil.changePupil}
        </button>
      </div>
      {isPutAway ? (
        <div class="no-board shut-out">
          <p role="alert">{explain({ reason: "task_closed" })}</p>
        </div>
      ) : task?.activity === "test" ? (
        <TestPaper key={task.id} seat={seat} task={task} />
      ) : (
        task && <TaskGame key={task.id} seat={seat} task={task} onGone={leaveSeat} />
      )}
      {!task && refusal && <Refused seat={seat} problem={refusal} />}
      {!task && !refusal && (isFresh || trouble) && !only && <TaskList seat={seat} trouble={trouble} />}
    </>
  );
}

/** Fetches her tasks when she comes to the list, and when she comes back to the page. */
function useTasks(seat: MySeat, asked: string | null): { isFresh?: boolean; refusal?: Problem; trouble?: Problem } {
  const [visits, countVisit] = useReducer<number, void>((count) => count + 1, 0);
  const isListed = asked === null || asked === "all";
  const [state, setState] = useState<ReturnType<typeof useTasks>>({});
  useEffect(() => {
    const wanted = new AbortController();
    addEventListener("visibilitychange", () => document.hidden || countVisit(), wanted);
    if (isListed || !state.isFresh) {
      untilAnswered(
        () => callAs<TasksReply>(seat, "/tasks"),
        (trouble) => setState({ trouble }),
        wanted.signal,
      ).then(
        ({ tasks }) => {
          changeSeat(seat.key, { tasks });
          setState({ isFresh: true });
        },
        ({ problem }: ApiError) => wanted.signal.aborted || setState({ refusal: problem }),
      );
    }
    return () => wanted.abort();
  }, [isListed, visits]);
  return state;
}

/** After a long pause, the first touch only brings the question of who is playing. */
function usePresence({ key }: MySeat, onAway: () => void): void {
  useEffect(() => {
    const listening = new AbortController();
    function look(event: Event): void {
      const seat = seats.read().find((other) => other.key === key);
      if (seat && isLongAway(seat)) {
        event.stopImmediatePropagation();
        event.preventDefault();
        onAway();
      } else if (event.type !== "visibilitychange" && Date.now() - (seat?.activeAt ?? 0) > ACTIVE_EVERY)
        changeSeat(key, { activeAt: Date.now() });
    }
    for (const type of ["click", "keydown", "visibilitychange"])
      addEventListener(type, look, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Her key is no good: she has been erased or taken out, or has a new pass. */
function Refused({ seat, problem }: { seat: MySeat; problem: Problem }): JSX.Element {
  function startOver(): void {
    if (problem.reason === "wrong_player_key") forgetSeats(({ key }) => key === seat.key);
    else setPlaying(seat.code);
  }
  return <ShutOut problem={problem} onRetry={startOver} />;
}

/** The ordinary game or Learn, on a pupil's seat. */
function TaskGame({ seat, task, onGone }: { seat: MySeat; task: TaskView; onGone(): void }): JSX.Element {
  const controller = controllerFor(seat, task.id);
  const plan: Plan = {
    kind: "room",
    place: "room",
    key: controller.key,
    title: task.title,
    options: {},
    showsClue: false,
  };
  const state = controller.state();
  const warning = warningIn(state);
  const isGone = state.status.failure?.reason === "room_not_found";
  useEffect(() => void (isGone && onGone()), [isGone]);
  const Shown = task.activity === "learn" ? LearnPlay : Play;
  return (
    <>
      {warning && (
        <p class="warning" role="alert">
          {warning}
        </p>
      )}
      <Shown plan={plan} controller={controller} keyboard={task} Failure={ShutOut} />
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
