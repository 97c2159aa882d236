import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cleaned, Entry } from "../../core/words/entries.ts";
import type { Problem } from "../api.ts";
import { focusMain } from "../navigation.ts";
import { explain, text } from "../text/create.ts";
import { Icon } from "../ui/Icon.tsx";
import type { DraftRow } from "./draft.ts";

const ROWS_AT_A_TIME = 40;

interface Props {
  rows: DraftRow[];
  checked: Cleaned | Problem;
  onCorrect(original: string, entry: Entry | null): void;
}

export function Entries({ rows, checked, onCorrect }: Props): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { entries = [], skipped = [] } = "reason" in checked ? {} : checked;

  return (
    <section class="entries">
      <h2>{text.words(entries.length)}</h2>
      {"reason" in checked && (
        <p class="problem" role="alert">
          {explain(checked)}
        </p>
      )}
      <ol>
        {rows.slice(0, shown).map(({ original, word, clue }, index) => {
          const fault = skipped.find(({ line }) => line === index + 1)?.fault;
          return (
            <li key={original}>
              <input
                aria-label={text.editor.word(index + 1)}
                aria-invalid={Boolean(fault)}
                dir="auto"
                value={word}
                onInput={(event) => onCorrect(original, { word: event.currentTarget.value, clue })}
              />
              <input
                aria-label={text.editor.clue(index + 1)}
                placeholder={text.editor.noClue}
                dir="auto"
                value={clue ?? ""}
                onInput={(event) => onCorrect(original, { word, clue: event.currentTarget.value })}
              />
              <button
                type="button"
                class="plain"
                onClick={({ currentTarget }) => {
                  const next = currentTarget.parentElement?.nextElementSibling?.querySelector("button");
                  onCorrect(original, null);
                  if (next) next.focus();
                  else focusMain();
                }}
              >
                <Icon name="close" label={text.editor.remove(word)} />
              </button>
              {fault && <p class="problem">{text.editor.leftOut(fault)}</p>}
            </li>
          );
        })}
      </ol>
      {rows.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown * 3)}>
          {text.editor.showMore(rows.length - shown)}
        </button>
      )}
    </section>
  );
}
