import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Results, TaskView } from "../../../core/contract/room-replies.ts";
import type { TaskChanges } from "../../../core/contract/room-requests.ts";
import { sheetOf } from "../../../core/room/sheet.ts";
import type { DealtEntry } from "../../../core/words/entries.ts";
import { classPath, printPath } from "../../classroom/addresses.ts";
import { askClass } from "../../classroom/my-rooms.ts";
import { download } from "../../platform/download.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { Erase, Rename } from "./changes.tsx";
import { type Findings, findingsOf } from "./findings.ts";
import { Glance } from "./Glance.tsx";
import { Grid } from "./Grid.tsx";
import { type Hosted, isHeldBack } from "./hosted.ts";
import { PupilDialog, UndoRemoval } from "./PupilDialog.tsx";
import { TaskActions } from "./TaskActions.tsx";
import { workbookOf } from "./workbook.ts";

/** One task: who needs help, what to teach again, and what was typed. */
export function TaskReport({ hosted }: { hosted: Hosted }): JSX.Element {
  const { mine, results, live } = hosted;
  const { room, task, players } = results;
  const { report } = text.teacher;
  const [chosenId, setChosenId] = useState<number>();
  const changing = useRequest();
  const findings = findingsOf(results);
  const chosen = players.find(({ id }) => id === chosenId);
  const heldBack = players.filter((player) => !player.removed && isHeldBack(hosted, player));
  const route = `/tasks/${task.id}`;
  const judge = (verdict: TaskChanges["verdict"]): void => changing.queue(() => live.change(route, { verdict }));

  return (
    <>
      <div class="report-top">
        <div>
          <h2 dir="auto">{task.title}</h2>
          <p class="note">{taskLine(task)}</p>
        </div>
        <TaskActions hosted={hosted} changing={changing} />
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
      <Typed language={task.language} findings={findings} onVerdict={task.activity === "test" ? judge : undefined} />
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

interface TypedProps {
  language: string;
  findings: Findings;
  onVerdict?(verdict: TaskChanges["verdict"]): void;
}

/** Every wrong spelling, by word, with who wrote it. In a test she can count one as right. */
function Typed({ language, findings: { words }, onVerdict }: TypedProps): JSX.Element | null {
  const { report } = text.teacher;
  const acceptedFor = (entry: DealtEntry): string[] => (onVerdict && entry.others) || [];
  // In the task's own order, so that a word does not move from under her finger.
  const misspelt = words
    .filter(({ entry, misspellings }) => misspellings.length + acceptedFor(entry).length > 0)
    .sort((a, b) => (onVerdict ? a.index - b.index : 0));
  if (misspelt.length === 0) return null;

  const verdictButton = (index: number, typed: string, right: boolean): JSX.Element | undefined =>
    onVerdict && (
      <button type="button" class="link unprinted" onClick={() => onVerdict({ position: index + 1, typed, right })}>
        {right ? report.accept : report.unaccept}
        <span class="unseen">{typed}</span>
      </button>
    );
  return (
    <section class="typed">
      <h2>{text.teacher.report.typed}</h2>
      <dl>
        {misspelt.map(({ entry, index, misspellings }) => (
          <div key={entry.word}>
            <dt>
              <bdi lang={language}>{entry.word}</bdi>
            </dt>
            {misspellings.map(({ typed, names }) => (
              <dd key={typed}>
                <bdi lang={language} class="slip">
                  {typed}
                </bdi>{" "}
                <span class="note">{names.map(isolate).join(", ")}</span> {verdictButton(index, typed, true)}
              </dd>
            ))}
            {acceptedFor(entry).map((typed) => (
              <dd key={typed}>
                <bdi lang={language}>{text.learner.spell.also(typed)}</bdi> {verdictButton(index, typed, false)}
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
