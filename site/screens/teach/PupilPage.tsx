import type { JSX } from "preact";
import type { PupilReport } from "../../../core/contract/room-replies.ts";
import { isPrompted } from "../../classroom/teaching.ts";
import { today } from "../../session/calendar.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { Pending } from "../../ui/forms.tsx";
import { useFetched } from "../../ui/requests.ts";
import { type Tile, Tiles } from "../../ui/Tiles.tsx";
import type { Hosted } from "./hosted.ts";
import { meanScore, Score } from "./Weeks.tsx";

interface Unlearnt {
  word: string;
  typed: string[];
}

/** By the latest task in which she was asked to spell each word, newest first. One that she knew is null. */
function standingsIn({ tasks }: PupilReport): (Unlearnt | null)[] {
  const latest = new Map<string, Unlearnt | null>();
  for (const { activity, words } of tasks) {
    for (const { word, play } of isPrompted(activity) ? words : []) {
      if (!play || play.status === "playing") continue;
      const key = word.toLowerCase();
      const typed = [...new Set([...(latest.get(key)?.typed ?? []), ...(play.typed ?? [])])];
      latest.delete(key);
      latest.set(key, (play.learnt ?? play.status === "won") ? null : { word, typed });
    }
  }
  return [...latest.values()].reverse();
}

/** One pupil, fit to print for a parent. */
export function PupilPage({ hosted }: { hosted: Hosted }): JSX.Element {
  const { mine, address, results } = hosted;
  const { reply, trouble, refusal } = useFetched<PupilReport>(
    `/rooms/${mine.code}/players/${Number(address.pupil)}`,
    mine.hostKey,
  );
  if (!reply) return <Pending problem={refusal ?? trouble} />;
  const { pupilPage: sentences } = text.teacher;
  const finished = reply.tasks.filter(({ grade }) => grade?.finishedOn);
  const testMean = meanScore(
    reply.tasks.flatMap(({ activity, status, grade }) => (activity === "test" && status === "closed" ? grade : [])),
  );
  const standings = standingsIn(reply);
  const unlearnt = standings.filter((standing) => standing !== null);
  return (
    <article class="pupil-page">
      <div class="report-top">
        <div>
          <h2 dir="auto">{reply.player.name}</h2>
          <p class="note">{sentences.asOf(results.room.title, today())}</p>
        </div>
        <button type="button" class="button unprinted" onClick={() => print()}>
          {text.teacher.uses.print}
        </button>
      </div>
      <Tiles
        tiles={[
          [sentences.finished, text.teacher.progress(finished.length, reply.tasks.length)],
          [sentences.learnt, standings.length - unlearnt.length],
          ...(testMean === undefined ? [] : [[sentences.testMean, text.explorer.statistics.percent(testMean)] as Tile]),
        ]}
      />
      <section class="typed">
        <h3>{sentences.unlearnt}</h3>
        {unlearnt.length === 0 && <p class="note">{text.teacher.report.noHardWords}</p>}
        <dl>
          {unlearnt.map(({ word, typed }) => (
            <div key={word}>
              <dt>
                <bdi>{word}</bdi>
              </dt>
              <dd class="note">{typed.length > 0 && sentences.wrote(typed.map(isolate).join(", "))}</dd>
            </div>
          ))}
        </dl>
      </section>
      <h3>{sentences.weeks}</h3>
      <ul class="task-rows">
        {[...reply.tasks].reverse().map((task) => (
          <li key={task.id}>
            <p>
              <b dir="auto">{task.title}</b>{" "}
              <span class="note">
                {text.teacher.activities[task.activity]} {text.player.dayAndMonth(task.setOn)}
              </span>
            </p>
            <Score grade={task.grade} task={task} />
          </li>
        ))}
      </ul>
      <p class="note">{text.teacher.weeks.about}</p>
    </article>
  );
}
