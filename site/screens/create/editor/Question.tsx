import type { JSX } from "preact";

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
