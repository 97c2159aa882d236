import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../core/base/limits.ts";
import type { Seat, TaskView, TestSheet } from "../../../core/contract/room-replies.ts";
import { formsOf } from "../../../core/words/forms.ts";
import { marksFor } from "../../../core/words/spelling.ts";
import { focusMain } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { ClueText, PictureClue } from "../Clue.tsx";
import { partsOf } from "../clue-parts.ts";
import { Speaker, spokenForm, useVoice } from "../Hear.tsx";
import { Keys, UNCORRECTED } from "../writing/Pen.tsx";
import { keepFocus, Written } from "../writing/parts.tsx";
import "./sheet.css";

// A test's numbered boxes, and its marks.

/** An answer is sent once she has stopped typing for this many milliseconds, or leaves its box. */
const SEND_AFTER = 1200;

interface BoxesProps {
  sheet: TestSheet;
  task: TaskView;
  answers: string[];
  onWrite(position: number, word: string): void;
  onPause?(): void;
  children: ComponentChildren;
}

export function Boxes({ sheet, task, answers, onWrite, onPause, children }: BoxesProps): JSX.Element {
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
    timer.current = setTimeout(() => onPause?.(), SEND_AFTER);
  }

  function instruction(): string {
    if (task.prompt !== "hear") return task.prompt === "clue" ? test.about.clue : test.about.teacher;
    if (voice) return test.about.hear;
    return sheet.clues.every(Boolean) ? test.about.clue : test.noVoice;
  }

  return (
    <>
      <p>{instruction()}</p>
      <ol ref={list} class="boxes">
        {sheet.prompts.map((prompt, at) => (
          <li key={at} class={hasKeys && at === current ? "current" : undefined}>
            {sheet.clues[at] && <Asked clue={sheet.clues[at]} tag={sheet.clueLanguage} />}
            {!prompt && task.prompt === "clue" && <p class="asked note">{test.readOut}</p>}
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

function Asked({ clue, tag }: { clue: string; tag: string | null }): JSX.Element {
  const { picture } = partsOf(clue);
  return (
    <div class="asked">
      {picture && <PictureClue picture={picture} />}
      <ClueText clue={clue} tag={tag} />
    </div>
  );
}

export function Marked({
  seat: { results, answers = [], task },
}: {
  seat: Pick<Seat, "results" | "answers" | "task">;
}): JSX.Element {
  // Her mark is at the top, and the button that asked for it was at the bottom.
  useLayoutEffect(() => {
    focusMain();
    scrollTo(0, 0);
  }, []);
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
