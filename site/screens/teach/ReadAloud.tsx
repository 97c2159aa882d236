import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classPath } from "../../classroom/addresses.ts";
import { isolate } from "../../text/grammar.ts";
import { text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import type { Hosted } from "./hosted.ts";

/** For reading a test aloud: a word at a time, and how many pupils have written it. */
export function ReadAloud({ hosted: { results, live } }: { hosted: Hosted }): JSX.Element {
  const { room, task, words, players } = results;
  const { reading, report } = text.teacher;
  const [place, setPlace] = useState<number>(history.state?.place ?? 0);
  const closing = useRequest();
  const pupils = players.filter(({ removed }) => !removed);
  const entry = words[place];
  const waitingFor = pupils.filter(({ plays }) => !plays[place]);
  const isLast = place === words.length - 1;

  function goTo(next: number): void {
    if (!words[next]) return;
    // So that a reload keeps her place.
    history.replaceState({ ...history.state, place: next }, "");
    setPlace(next);
  }

  const close = (): Promise<string> =>
    live.change(`/tasks/${task.id}`, { status: "closed" }).then(() => classPath(room.code, { task: task.id }));
  return (
    <section class="reading">
      <p class="notice">{reading.notProjected}</p>
      <div class="card" role="status">
        <p>{text.player.progress(place + 1, words.length)}</p>
        <h2>
          <bdi lang={task.language}>{entry?.word}</bdi>
        </h2>
        <p dir="auto">{entry?.clue?.replace(/_{2,}/, () => entry.word)}</p>
      </div>
      <p>
        <b>{reading.written(pupils.length - waitingFor.length, pupils.length)}</b>{" "}
        {waitingFor.length > 0 && waitingFor.length <= 5 && (
          <span class="note">{reading.waitingFor(waitingFor.map(({ name }) => isolate(name)).join(", "))}</span>
        )}
      </p>
      <div class="row even">
        <button type="button" class="button large" aria-disabled={place === 0} onClick={() => goTo(place - 1)}>
          {reading.back}
        </button>
        <button type="button" class="button primary large" aria-disabled={isLast} onClick={() => goTo(place + 1)}>
          {text.player.nextWord}
        </button>
      </div>
      {isLast && (
        <button type="button" class="button large" onClick={() => closing.run(close)}>
          {report.closeTest}
        </button>
      )}
      <Alert>{closing.error}</Alert>
    </section>
  );
}
