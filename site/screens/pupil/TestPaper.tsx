import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../core/base/limits.ts";
import type { Seat, TaskView, TestSheet } from "../../../core/contract/room-replies.ts";
import { formsOf, marksFor } from "../../../core/words/spelling.ts";
import { ClueText, PictureClue } from "../../games/Clue.tsx";
import { partsOf } from "../../games/clue-parts.ts";
import { Speaker, spokenForm, useVoice } from "../../games/Hear.tsx";
import { troubleLine } from "../../games/wording.ts";
import { Keys, UNCORRECTED } from "../../games/writing/Pen.tsx";
import { keepFocus, Written } from "../../games/writing/parts.tsx";
import { useTitle } from "../../platform/navigation.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { newsOfTest, syncTest } from "./room-controllers.ts";
import { gameKeyOf, type MySeat, unsentAnswers } from "./seats.ts";

/** An answer is sent once she has stopped typing for this many milliseconds, or leaves its box. */
const SEND_AFTER = 1200;

/** A sheet of numbered boxes. Once the teacher has closed the test, it shows her marks. */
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

interface BoxesProps {
  sheet: TestSheet;
  task: TaskView;
  answers: string[];
  onWrite(position: number, word: string): void;
  onPause(): void;
  children: ComponentChildren;
}

function Boxes({ sheet, task, answers, onWrite, onPause, children }: BoxesProps): JSX.Element {
  const { test } = text.pupil;
  const list = useRef<HTMLOListElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const [current, setCurrent] = useState(0);
  const [hasKeys, setHasKeys] = useState(false);
  // The server tidies an answer, which must not take away a space that she has only just typed.
  const [typed, setTyped] = useState<Record<number, string>>({});
  const voice = useVoice(sheet.language);
  const textAt = (at: number): string => typed[at] ?? answers[at] ?? "";

  function write(at: number, word: string): void {
    setTyped({ ...typed, [at]: word });
    onWrite(at + 1, word);
    clearTimeout(timer.current);
    timer.current = setTimeout(onPause, SEND_AFTER);
  }

  return (
    <>
      <p>
        {task.prompt === "hear" && !voice
          ? test.noVoice
          : test.about[task.prompt === "clue" || task.prompt === "hear" ? task.prompt : "teacher"]}
      </p>
      <ol ref={list} class="boxes">
        {sheet.prompts.map((prompt, at) => (
          <li key={at} class={hasKeys && at === current ? "current" : undefined}>
            {prompt && task.prompt === "clue" && (
              <div class="asked">
                {partsOf(prompt).picture && <PictureClue picture={partsOf(prompt).picture} />}
                <ClueText clue={prompt} tag={sheet.clueLanguage} />
              </div>
            )}
            <div class="row">
              <b aria-hidden="true">{at + 1}</b>
              <input
                {...UNCORRECTED}
                aria-label={test.box(at + 1)}
                value={textAt(at)}
                maxLength={LIMITS.wordGraphemes}
                lang={sheet.language}
                inputMode={hasKeys ? "none" : undefined}
                enterkeyhint="next"
                onFocus={() => setCurrent(at)}
                onInput={(event) => write(at, event.currentTarget.value)}
                onBlur={onPause}
                onKeyDown={({ key, isComposing }) =>
                  key === "Enter" && !isComposing && list.current?.querySelectorAll("input")[at + 1]?.focus()
                }
              />
              {prompt && task.prompt === "hear" && voice && (
                <button
                  type="button"
                  class="button"
                  aria-label={test.hear(at + 1)}
                  onClick={() => voice.say(spokenForm(prompt, sheet.language).slice(0, 1))}
                >
                  <Speaker />
                </button>
              )}
            </div>
          </li>
        ))}
      </ol>
      {children}
      <div class="writing docked">
        <button
          type="button"
          class="link"
          aria-expanded={hasKeys}
          onClick={() => setHasKeys(!hasKeys)}
          onMouseDown={keepFocus}
        >
          {test.keys}
        </button>
        {hasKeys && (
          <Keys
            game={sheet}
            isAlphabetical={task.keys === "alphabetical"}
            value={textAt(current)}
            onChange={(word) => write(current, word)}
          />
        )}
      </div>
    </>
  );
}

function Marked({ seat: { results, answers = [], task } }: { seat: Seat }): JSX.Element {
  return (
    <>
      <h2>{text.pupil.tasks.right(results.filter(({ won }) => won).length, results.length)}</h2>
      <ol class="marked">
        {results.map(({ spelling, won }, at) => (
          <li key={at}>
            <span role="img" aria-label={text.explorer.lesson[won ? "solved" : "missed"]}>
              {SIGNS[won ? "right" : "wrong"]}
            </span>
            <b lang={task.language} dir="auto" translate={false}>
              {spelling}
            </b>
            {!won && answers[at] && (
              <Written language={task.language} kind="hers" marks={marksFor(answers[at], formsOf(spelling), task)} />
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

const SIGNS = { right: "✓", wrong: "✗" };
