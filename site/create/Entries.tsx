import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ENTRY_FAULTS } from "../../core/contract/faults.ts";
import type { Cleaned, Entry } from "../../core/words/entries.ts";
import { countOf } from "../../core/words/text.ts";
import { focusMain } from "../navigation.ts";
import { Icon } from "../ui/Icon.tsx";
import type { DraftRow } from "./draft.ts";

const ROWS_AT_A_TIME = 40;

interface Props {
  rows: DraftRow[];
  checked: Cleaned | Error;
  onCorrect(original: string, entry: Entry | null): void;
}

export function Entries({ rows, checked, onCorrect }: Props): JSX.Element {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const { entries = [], skipped = [] } = checked instanceof Error ? {} : checked;

  return (
    <section class="entries">
      <h2>{countOf(entries.length, "word")}</h2>
      {checked instanceof Error && (
        <p class="problem" role="alert">
          {checked.message}
        </p>
      )}
      <ol>
        {rows.slice(0, shown).map(({ original, word, clue }, index) => {
          const fault = skipped.find(({ line }) => line === index + 1)?.fault;
          return (
            <li key={original}>
              <input
                aria-label={`Word ${index + 1}`}
                aria-invalid={Boolean(fault)}
                dir="auto"
                value={word}
                onInput={(event) => onCorrect(original, { word: event.currentTarget.value, clue })}
              />
              <input
                aria-label={`Clue ${index + 1}`}
                placeholder="No clue"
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
                <Icon name="close" label={`Remove ${word}`} />
              </button>
              {fault && <p class="problem">Left out: {ENTRY_FAULTS[fault]}.</p>}
            </li>
          );
        })}
      </ol>
      {rows.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown * 3)}>
          Show more of the other {countOf(rows.length - shown, "word")}
        </button>
      )}
    </section>
  );
}
