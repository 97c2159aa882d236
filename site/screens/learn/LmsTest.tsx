import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Course } from "../../../core/learning/course.ts";
import { spellingTest } from "../../../core/room/activities/test.ts";
import type { Task } from "../../../core/room/room.ts";
import { clueAsShown, saysSomething } from "../../../core/words/clue.ts";
import type { Entry } from "../../../core/words/entries.ts";
import { useVoice } from "../../games/Hear.tsx";
import { Boxes, Marked } from "../../games/test/Sheet.tsx";
import { troubleLine } from "../../games/wording.ts";
import type { KeyboardOptions } from "../../platform/routes.ts";
import { today } from "../../session/calendar.ts";
import { tellProgress } from "../../session/lesson.ts";
import { explain, text } from "../../text/text.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { useAnswered } from "../../ui/requests.ts";
import type { KeptCourse } from "./courses.ts";
import "../../ui/page.css";

/** It is stored data. Each answer goes with its word, since the teacher may edit the list. */
export interface Paper {
  answers: [word: string, typed: string][];
  isHandedIn?: boolean;
}

interface Props {
  fetchCourse(): Promise<KeptCourse>;
  resumed?: Paper;
  keyboard: KeyboardOptions;
  onChange(paper: Paper): void;
}

/** A class's test, for an LMS. No teacher is there to close it, so she hands it in herself, once. */
export function LmsTest({ fetchCourse, resumed = { answers: [] }, keyboard, onChange }: Props): JSX.Element {
  const { test } = text.pupil;
  const { reply: kept, trouble, refusal } = useAnswered(fetchCourse, []);
  const [paper, setPaper] = useState(resumed);
  const [isAsking, setAsking] = useState(false);
  const voice = useVoice(kept?.course.alphabet.language ?? "");
  if (!kept) {
    return (
      <div class="page">
        <Alert>{refusal && explain(refusal)}</Alert>
        {!refusal && <p role="status">{trouble ? troubleLine(trouble) : text.player.loading}</p>}
      </div>
    );
  }

  const { words } = kept.course;
  const task = { ...asTask(kept.title, kept.course, paper), ...keyboard };
  const typed = new Map(paper.answers);
  const state = { seq: 1, answers: words.map(({ word }) => typed.get(word) ?? "") };
  const seat = { ...spellingTest.seatOf(task, state, today()), task };

  // Nobody is there to read a word to her, and a sheet that she cannot answer must not become her mark.
  const isAnswerable = voice || seat.sheet?.clues.every(Boolean);

  function change(changed: Paper): void {
    setPaper(changed);
    onChange(changed);
  }

  function handIn(): void {
    change({ ...paper, isHandedIn: true });
    tellProgress({ done: words.length, total: words.length, score: spellingTest.gradeOf(task, state).score ?? 0 });
  }

  return (
    <div class="page paper">
      <h1 dir="auto">{task.title}</h1>
      {paper.isHandedIn && <Marked seat={seat} />}
      {!paper.isHandedIn && !isAnswerable && <p role="status">{test.otherDevice}</p>}
      {!paper.isHandedIn && isAnswerable && seat.sheet && (
        <Boxes
          sheet={seat.sheet}
          task={task}
          answers={state.answers}
          onWrite={(position, answer) => change({ answers: [...typed.set(words[position - 1]?.word ?? "", answer)] })}
        >
          <button type="button" class="button primary" onClick={() => setAsking(true)}>
            {test.handIn}
          </button>
        </Boxes>
      )}
      {isAsking && !paper.isHandedIn && (
        <Confirm
          title={test.handIn}
          cancelLabel={test.notYet}
          confirmLabel={test.handIn}
          onConfirm={handIn}
          onClose={() => setAsking(false)}
        >
          <p>{test.handInWarning(state.answers.filter((answer) => answer.trim()).length, words.length)}</p>
        </Confirm>
      )}
    </div>
  );
}

function asTask(title: string, material: Course, { isHandedIn }: Paper): Task & { activity: "test" } {
  const { words, manner, alphabet, clueLanguage } = material;
  const hasQuestion = ({ word, clue }: Entry): boolean =>
    saysSomething(clue && clueAsShown(clue, word, alphabet.language, clueLanguage));
  return {
    ...{ id: 0, requestId: "", setOn: today(), utcOffset: 0, activity: "test", clue: "shown" },
    title,
    material,
    size: words.length,
    language: alphabet.language,
    status: isHandedIn ? "closed" : "open",
    capitals: manner?.capitals,
    reverse: manner?.reverse,
    prompt: manner?.prompt !== "hear" && words.every(hasQuestion) ? "clue" : "hear",
  };
}
