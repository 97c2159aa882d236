import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TaskView } from "../../../core/contract/room-replies.ts";
import { Boxes, Marked } from "../../games/test/Sheet.tsx";
import { troubleLine } from "../../games/wording.ts";
import { useTitle } from "../../platform/navigation.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { newsOfTest, syncTest } from "./room-controllers.ts";
import { gameKeyOf, type MySeat, unsentAnswers } from "./seats.ts";

/** A class's test. Once the teacher has closed it, it shows her marks. */
export function TestPaper({ seat, task }: { seat: MySeat; task: TaskView }): JSX.Element {
  useTitle(task.title);
  const { test } = text.pupil;
  const key = gameKeyOf(seat, task.id);
  const { seat: known, trouble, refusal } = newsOfTest(seat, task.id).value;
  const unsent = unsentAnswers.read().filter((answer) => answer.key === key);
  const look = (): void => void syncTest(seat, task.id, true);
  useEffect(() => {
    const listening = new AbortController();
    look();
    addEventListener("visibilitychange", () => (document.hidden ? void syncTest(seat, task.id) : look()), listening);
    return () => {
      listening.abort();
      void syncTest(seat, task.id);
    };
  }, []);

  function write(position: number, word: string): void {
    unsentAnswers.update((all) => [
      ...all.filter((other) => other.key !== key || other.position !== position),
      { key, position, word },
    ]);
  }

  const isMarked = known?.task.status === "closed";
  const problem = refusal && (isMarked ? unsent.length > 0 && test.tooLate : explain(refusal));
  return (
    <div class="page paper">
      <h1 dir="auto">{task.title}</h1>
      <Alert>{problem || (trouble && troubleLine(trouble))}</Alert>
      {known?.sheet && isMarked && <Marked seat={known} />}
      {known?.sheet && !isMarked && (
        <Boxes
          sheet={known.sheet}
          task={task}
          answers={(known.answers ?? []).map(
            (answer, at) => unsent.find(({ position }) => position === at + 1)?.word ?? answer ?? "",
          )}
          onWrite={write}
          onPause={() => void syncTest(seat, task.id)}
        >
          <p class="note" role="status">
            {unsent.length > 0 ? test.saving : test.saved}
          </p>
          <button type="button" class="button" onClick={look}>
            {test.seeMarks}
          </button>
        </Boxes>
      )}
    </div>
  );
}
