import type { JSX } from "preact";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import { type Doubt, type DoubtCode, sentenceAbout } from "../../../../core/reader/report/doubts.ts";
import type { Question as Wording } from "../../../text/catalogue.ts";
import { text } from "../../../text/text.ts";
import type { Sheet } from "../draft/preview.ts";

interface Props {
  sheet: Sheet;
  onKeep(code: DoubtCode): void;
  onOverride(options: ReadOptions): void;
}

/** The table shows these in their rows, and the language in its field. */
const NOT_ASKED = { skipped_entries: () => undefined, lost_clues: () => undefined, language: () => undefined };

/** One at a time, since an answer often settles the others. */
export function openDoubtIn({ contents, source, isReplaced }: Sheet): Doubt | undefined {
  return isReplaced ? undefined : contents?.doubts.find(({ code }) => !source.settled.includes(code));
}

export function Doubts({ sheet, onKeep, onOverride }: Props): JSX.Element | null {
  const doubt = openDoubtIn(sheet);
  const wording =
    doubt && sentenceAbout<DoubtCode, Wording | undefined>(doubt, { ...text.teacher.doubts, ...NOT_ASKED });
  if (!doubt || !wording) return null;
  const other: Answer[] =
    Object.keys(doubt.options).length > 0 ? [[wording.change, () => onOverride(doubt.options)]] : [];
  return <Question question={wording.question} answers={[[wording.keep, () => onKeep(doubt.code)], ...other]} />;
}

export type Answer = [label: string, choose: () => void];

/** Something that one tap settles. */
export function Question({ question, answers }: { question: string; answers: Answer[] }): JSX.Element {
  function answer(choose: () => void, button: HTMLElement): void {
    button.closest("section")?.focus({ preventScroll: true });
    choose();
  }
  return (
    <fieldset class="question">
      <legend>{question}</legend>
      <div class="row">
        {answers.map(([label, choose]) => (
          <button key={label} type="button" class="button" onClick={(event) => answer(choose, event.currentTarget)}>
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
