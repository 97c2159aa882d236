import type { JSX } from "preact";
import { focusMain } from "../navigation.ts";

export type Answer = [label: string, choose: () => void];

/** Something that one tap settles. */
export function Question({ question, answers }: { question: string; answers: Answer[] }): JSX.Element {
  function answer(choose: () => void): void {
    choose();
    focusMain();
  }
  return (
    <fieldset class="question">
      <legend>{question}</legend>
      <div class="row">
        {answers.map(([label, choose]) => (
          <button key={label} type="button" class="button" onClick={() => answer(choose)}>
            {label}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
