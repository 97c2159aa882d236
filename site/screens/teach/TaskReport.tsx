import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Results, TasksReply, TaskView } from "../../../core/contract/room-replies.ts";
import { sheetOf } from "../../../core/room/sheet.ts";
import { classPath, printPath } from "../../classroom/addresses.ts";
import { askClass } from "../../classroom/my-rooms.ts";
import { setTask } from "../../classroom/teaching.ts";
import { download } from "../../platform/download.ts";

import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { Erase, Rename } from "./changes.tsx";
import { asListed, type Findings, findingsOf } from "./findings.ts";
import { Glance } from "./Glance.tsx";
import { Grid } from "./Grid.tsx";
import { type Hosted, isHeldBack } from "./hosted.ts";
import { PupilDialog, UndoRemoval } from "./PupilDialog.tsx";
import { workbookOf } from "./workbook.ts";

/** One task: who needs help, what to teach again, and what was typed. */
export function TaskReport({ hosted }: { hosted: Hosted }): JSX.Element {
  const { mine, results, live } = hosted;
  const { room, task, words, players } = results;
  const { report } = text.teacher;
  const [chosenId, setChosenId] = useState<number>();
  const changing = useRequest();
  const findings = findingsOf(results);
  const chosen = players.find(({ id }) => id === chosenId);
  const heldBack = players.filter((player) => !player.removed && isHeldBack(hosted, player));
  const isOpen = task.status === "open";
  const route = `/tasks/${task.id}`;

  async function setTest(): Promise<string> {
    // Or the answers would be two taps from the test.
    await live.change(route, { status: "closed" });
    const { title, language, clueLanguage, capitals, keys } = task;
    const entries = words.map(asListed);
    const { tasks } = await askClass<TasksReply>(mine, "GET", "/tasks");
    const marked = tasks.filter(
      ({ id, activity, status }) => id > task.id && activity === "test" && status === "closed",
    );
    return setTask(mine, {
      activity: "test",
      words: entries,
      size: entries.length,
      title,
      language,
      clueLanguage,
      capitals,
      keys,
      // A second tap leads to the same test, until that is closed. Then it sets a retake.
      requestId: `test-of-${task.id}-after-${marked.at(-1)?.id ?? 0}`,
    });
  }

  return (
    <>
      <div class="report-top">
        <div>
          <h2 dir="auto">{task.title}</h2>
          <p class="note">{taskLine(task)}</p>
        </div>
        <div class="row even unprinted">
          {task.activity !== "test" && (
            <button type="button" class="button" onClick={() => changing.run(setTest)}>
              {report.setTest}
            </button>
          )}
          {task.activity === "test" && isOpen && (
            <a class="button primary" href={classPath(room.code, { page: "reading", task: task.id })}>
              {report.readAloud}
            </a>
          )}
          <button
            type="button"
            class="button"
            onClick={() => changing.run(() => live.change(route, { status: isOpen ? "closed" : "open" }))}
          >
            {!isOpen ? report.reopen : task.activity === "test" ? report.closeTest : report.closeTask}
          </button>
        </div>
      </div>
      <Alert>{changing.error}</Alert>
      {heldBack.length > 0 && <p class="notice">{report.heldBack(heldBack.map(({ name }) => name))}</p>}
      {findings.pupils.length === 0 ? (
        <p class="notice">{report.nobodyYet}</p>
      ) : (
        <Glance results={results} findings={findings} />
      )}
      {players
        .filter(({ removed }) => removed)
        .map((player) => (
          <UndoRemoval key={player.id} hosted={hosted} player={player} name={player.name} />
        ))}
      <Grid results={results} findings={findings} onChoose={setChosenId} />
      <Typed language={task.language} findings={findings} />
      <div class="row more unprinted">
        <button type="button" class="link" onClick={() => downloadResults(results)}>
          {report.download}
        </button>
        <a
          class="link"
          href={printPath({ room: room.code, task: task.id }, task.activity === "test" ? "test" : "study")}
        >
          {report.onPaper}
        </a>
        <Rename label={report.renameTask} title={task.title} onRename={(title) => live.change(route, { title })} />
        <Erase
          key={task.id}
          label={report.deleteTask}
          warning={report.deleteTaskWarning}
          onErase={() => askClass(mine, "DELETE", route).then(() => classPath(room.code, { page: "weeks" }))}
        />
      </div>
      {chosen && <PupilDialog hosted={hosted} player={chosen} onClose={() => setChosenId(undefined)} />}
    </>
  );
}

export function taskLine({ activity, size, setOn, status }: TaskView): string {
  return text.teacher.report.taskLine(
    text.teacher.activities[activity],
    text.teacher.words(size),
    setOn,
    status === "open",
  );
}

/** Every wrong spelling, by word, with who wrote it. */
function Typed({ language, findings: { words } }: { language: string; findings: Findings }): JSX.Element | null {
  const misspelt = words.filter(({ misspellings }) => misspellings.length > 0);
  if (misspelt.length === 0) return null;
  return (
    <section class="typed">
      <h2>{text.teacher.report.typed}</h2>
      <dl>
        {misspelt.map(({ entry, misspellings }) => (
          <div key={entry.word}>
            <dt>
              <bdi lang={language}>{entry.word}</bdi>
            </dt>
            {misspellings.map(({ typed, names }) => (
              <dd key={typed}>
                <bdi lang={language} class="slip">
                  {typed}
                </bdi>{" "}
                <span class="note">{names.map(isolate).join(", ")}</span>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Made here, and not by the API, so that it is in her language and needs no connection. */
function downloadResults(results: Results): void {
  download(
    `${results.task.title} ${results.room.code}.xlsx`,
    workbookOf(text.teacher.results, sheetOf(results, text.teacher.sheet)),
  );
}
