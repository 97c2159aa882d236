import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../core/base/limits.ts";
import type { Results, TasksReply } from "../../../core/contract/room-replies.ts";
import type { TaskRequest } from "../../../core/contract/room-requests.ts";
import { classPath } from "../../classroom/addresses.ts";
import { askClass } from "../../classroom/my-rooms.ts";
import { setTask } from "../../classroom/teaching.ts";
import { text } from "../../text/text.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import type { Requester } from "../../ui/requests.ts";
import type { Hosted } from "./hosted.ts";

/** What comes next for a task: its test, its closing, a retake. */
export function TaskActions({ hosted, changing }: { hosted: Hosted; changing: Requester }): JSX.Element {
  const { mine, live } = hosted;
  const { task, words } = hosted.results;
  const { report } = text.teacher;
  const [isAsking, setAsking] = useState(false);
  const [isOpen, isTest] = [task.status === "open", task.activity === "test"];
  const setStatus = (status: typeof task.status): Promise<unknown> => live.change(`/tasks/${task.id}`, { status });

  async function setTest(prompt: TaskRequest["prompt"]): Promise<string> {
    // Or the answers would be two taps from the test.
    await setStatus("closed");
    const { capitals, keys } = task;
    const retakeTitle = report.retakeTitle(task.title);
    const { tasks } = await askClass<TasksReply>(mine, "GET", "/tasks");
    const marked = tasks.filter(
      ({ id, activity, status }) => id > task.id && activity === "test" && status === "closed",
    );
    return setTask(mine, {
      ...{ activity: "test", prompt, capitals, keys, ...sourceOf(hosted.results) },
      title: isTest && retakeTitle.length <= LIMITS.titleLength ? retakeTitle : task.title,
      size: words.length,
      // A second tap leads to the same test, until that is closed.
      requestId: `${prompt}-test-of-${task.id}-after-${marked.at(-1)?.id ?? 0}`,
    });
  }

  function reopen(): void {
    setAsking(false);
    changing.run(() => setStatus("open"));
  }

  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  const testButton = (label: string, prompt = "teacher"): JSX.Element =>
    button(label, () => changing.run(() => setTest(prompt as TaskRequest["prompt"])));
  return (
    <div class="row even unprinted">
      {!isTest && testButton(report.setTest)}
      {!isTest && words.every(({ clue }) => clue) && testButton(report.setClueTest, "clue")}
      {isTest && !isOpen && testButton(report.retake, task.prompt)}
      {isTest && isOpen && (
        <a class="button primary" href={classPath(mine.code, { page: "reading", task: task.id })}>
          {report.readAloud}
        </a>
      )}
      {isOpen
        ? button(isTest ? report.closeTest : report.closeTask, () => changing.run(() => setStatus("closed")))
        : button(report.reopen, isTest ? () => setAsking(true) : reopen)}
      {isAsking && (
        <Confirm
          title={report.reopen}
          cancelLabel={report.keepClosed}
          confirmLabel={report.reopen}
          onConfirm={reopen}
          onClose={() => setAsking(false)}
        >
          <p>{report.reopenWarning}</p>
        </Confirm>
      )}
    </div>
  );
}

/** A task's words as they were given. Those of a reversed one are turned back, so that its test is marked by the same rules. */
function sourceOf({ task: { language, clueLanguage, reverse }, words }: Results): TaskRequest {
  if (!reverse) return { language, clueLanguage, words: words.map(({ word, clue }) => ({ word, clue })) };
  return {
    ...{ reverse, language: clueLanguage, clueLanguage: language },
    words: words.map(({ word, clue, others = [] }) => ({ word: clue ?? word, clue: [word, ...others].join(", ") })),
  };
}
