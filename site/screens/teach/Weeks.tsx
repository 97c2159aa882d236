import type { JSX } from "preact";
import { DAY } from "../../../core/base/time.ts";
import type { Grade, Overview, TaskView } from "../../../core/contract/room-replies.ts";
import { classPath } from "../../classroom/addresses.ts";
import { download } from "../../platform/download.ts";
import { text } from "../../text/text.ts";
import { Pending } from "../../ui/forms.tsx";
import { useFetched } from "../../ui/requests.ts";
import { byName } from "./findings.ts";
import type { Hosted } from "./hosted.ts";
import { taskLine } from "./TaskReport.tsx";
import { workbookOf } from "./workbook.ts";

/** A pupil is judged by this many of the latest tasks, and named if her mean is below the second figure. */
const LATELY = 4;
const LOW = 60;
const HIGH = 85;

export function meanScore(grades: (Grade | null | undefined)[]): number | undefined {
  const scores = grades.flatMap((grade) => grade?.score ?? []);
  return scores.length > 0 ? Math.round(scores.reduce((sum, score) => sum + score) / scores.length) : undefined;
}

/** The class across its weeks: pupils by tasks, the newest first. */
export function Weeks({ hosted: { mine } }: { hosted: Hosted }): JSX.Element {
  const { reply, trouble, refusal } = useFetched<Overview>(`/rooms/${mine.code}/overview`, mine.hostKey);
  if (!reply) return <Pending problem={refusal ?? trouble} />;
  const { weeks, report } = text.teacher;
  const tasks = [...reply.tasks].reverse();
  const pupils = [...reply.players].sort(byName).map((player) => ({ ...player, grades: [...player.grades].reverse() }));

  const settled = (grades: (Grade | null)[]): (Grade | null)[] =>
    grades.filter((grade, at) => grade && isSettled(grade, tasks[at] as TaskView));
  const low = pupils.filter(({ grades }) => (meanScore(settled(grades).slice(0, LATELY)) ?? LOW) < LOW);
  // A retake, or the task that she has only just set, is not one that the others have missed.
  const usual = tasks
    .flatMap((_, at) => (2 * pupils.filter(({ grades }) => grades[at]).length >= pupils.length ? at : []))
    .slice(0, LATELY);
  const absent = pupils.filter(
    ({ grades }) => usual.length > 1 && usual.filter((at) => !grades[at]).length >= Math.min(3, usual.length),
  );
  const pupilLink = ({ id, name }: { id: number; name: string }): JSX.Element => (
    <a key={id} dir="auto" href={classPath(mine.code, { page: "pupil", pupil: id })}>
      {name}
    </a>
  );
  return (
    <>
      <div class="glance">
        {(
          [
            [weeks.low(LOW), low],
            [weeks.absent, absent],
          ] as const
        ).map(([title, named]) => (
          <section key={title} class="card">
            <h2>
              {title} <span>{named.length}</span>
            </h2>
            <p class="names">
              {named.length > 0 ? named.map(pupilLink) : <span class="note">{report.nobodyStruggled}</span>}
            </p>
          </section>
        ))}
      </div>
      <h2 id="weeks-title">{weeks.table}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do */}
      <section class="grid weeks" aria-labelledby="weeks-title" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{report.pupil}</th>
              <th scope="col">{weeks.mean}</th>
              {tasks.map((task) => (
                <th key={task.id} scope="col">
                  <a href={classPath(mine.code, { task: task.id })} title={taskLine(task)}>
                    <bdi>
                      {task.title} <small>{text.teacher.activities[task.activity]}</small>
                    </bdi>
                  </a>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">{pupilLink(pupil)}</th>
                <td>{meanScore(settled(pupil.grades))}</td>
                {pupil.grades.map((grade, at) => (
                  <td key={at}>
                    <Score grade={grade} task={tasks[at] as TaskView} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="note">{weeks.about}</p>
      <button type="button" class="link unprinted" onClick={() => downloadGradebook(reply)}>
        {report.download}
      </button>
    </>
  );
}

/** A row for each pupil, and for each task her percentage and the date on which she finished. */
function downloadGradebook({ room, tasks, players }: Overview): void {
  const { weeks, activities, sheet } = text.teacher;
  const header = tasks.flatMap(({ title, activity }) => [
    `${title} (${activities[activity]}) %`,
    weeks.finishedOn(title),
  ]);
  const rows = [...players]
    .sort(byName)
    .map(({ name, grades }) => [
      name,
      ...grades.flatMap((grade) => [grade?.score ?? null, grade?.finishedOn ? new Date(grade.finishedOn) : null]),
    ]);
  download(
    `${room.title} ${room.code}.xlsx`,
    workbookOf(text.teacher.results, [[sheet.headings[0] ?? "", ...header], ...rows]),
  );
}

/** Work that is under way says little yet. In Learn, a perfect first day is only half, so it has its week. */
function isSettled({ finishedOn, score }: Grade, { status, activity, setOn }: TaskView): boolean {
  const isGrowing = activity === "learn" && score !== 100 && Date.now() < Date.parse(setOn) + 7 * DAY;
  return status === "closed" || (finishedOn !== undefined && !isGrowing);
}

export function Score({ grade, task }: { grade: Grade | null; task: TaskView }): JSX.Element {
  if (!grade) return <span class="cell" role="img" aria-label={text.teacher.report.notBegun} />;
  const { score = 0 } = grade;
  const isFinal = isSettled(grade, task);
  const tone = !isFinal ? "playing" : score >= HIGH ? "won" : score >= LOW ? "narrowly" : "lost";
  return (
    <span class={`cell ${tone}`}>
      {score}
      {!isFinal && UNDER_WAY}
    </span>
  );
}

const UNDER_WAY = "…";
