import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "../../../core/words/entries.ts";
import { focusMain } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import type { Change, Draft } from "./draft/draft.ts";
import { isOneWord, myVersion, withAnswer } from "./draft/draft.ts";
import type { Conflict } from "./draft/merge.ts";
import { type Answer, Question } from "./editor/Question.tsx";

/** Asks about what two people have both changed. */
export function Conflicts({ draft, onChange }: { draft: Draft; onChange(change: Change): void }): JSX.Element {
  const section = useRef<HTMLElement>(null);
  // Save is at the bottom of a long table, and these are at the top.
  useLayoutEffect(() => {
    section.current?.focus();
    return focusMain;
  }, []);

  function answersTo(conflict: Conflict): Answer[] {
    const keep = (which: "mine" | "theirs" | "both") => () => onChange((old) => withAnswer(old, conflict, which));
    const mine = myVersion(draft, conflict);
    const areTwoWords = mine && conflict.theirs && !isOneWord(mine, conflict.theirs);
    const both: Answer[] = areTwoWords ? [[text.teacher.conflicts.keepBoth, keep("both")]] : [];
    return [
      [text.teacher.conflicts.mine(described(mine)), keep("mine")],
      [text.teacher.conflicts.theirs(described(conflict.theirs)), keep("theirs")],
      ...both,
    ];
  }
  const keepTitle = (title: string) => () => onChange((old) => ({ ...old, title, theirTitle: undefined }));

  return (
    <section class="conflicts" ref={section} tabIndex={-1} aria-labelledby="conflicts">
      <h2 id="conflicts">{text.teacher.conflicts.heading}</h2>
      <p class="note">{text.teacher.conflicts.about}</p>
      {draft.theirTitle !== undefined && (
        <Question
          question={text.teacher.conflicts.whichTitle}
          answers={[
            [text.teacher.conflicts.mine(draft.title), keepTitle(draft.title)],
            [text.teacher.conflicts.theirs(draft.theirTitle), keepTitle(draft.theirTitle)],
          ]}
        />
      )}
      {draft.conflicts.map((conflict) => (
        <Question
          key={JSON.stringify(conflict)}
          question={text.teacher.conflicts.whichEntry((conflict.mine ?? conflict.theirs)?.word ?? "")}
          answers={answersTo(conflict)}
        />
      ))}
    </section>
  );
}

function described(entry: Entry | null): string {
  if (!entry) return text.teacher.conflicts.removed;
  return entry.clue ? text.teacher.conflicts.withClue(entry.word, entry.clue) : entry.word;
}
