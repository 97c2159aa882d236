import type { JSX, TargetedMouseEvent } from "preact";
import { excerpt } from "../../../core/words/text.ts";
import { focusMain } from "../../navigation.ts";
import { text } from "../../text/create.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Correction } from "../draft/draft.ts";
import type { RowNote } from "../draft/outcome.ts";
import type { Row } from "../draft/rows.ts";
import type { Role } from "./roles.ts";

export interface ShownColumn {
  at: number;
  role: Role;
}

interface Props {
  row: Row;
  number: number;
  note?: RowNote;
  columns: ShownColumn[];
  onCorrect(correction: Correction): void;
}

export function WordRow({
  row: { of, word, clue, readClue, cells },
  number,
  note,
  columns,
  onCorrect,
}: Props): JSX.Element {
  const isFault = note !== undefined && note !== "repeat" && note !== "new_clue";

  function cellIn({ at, role }: ShownColumn): JSX.Element {
    if (role === "word") {
      return (
        <input
          aria-label={text.editor.word(number)}
          aria-invalid={isFault}
          dir="auto"
          value={word}
          onInput={(event) => onCorrect({ of, word: event.currentTarget.value })}
        />
      );
    }
    if (role !== "clue") return <bdi>{excerpt(cells[at] ?? "")}</bdi>;
    return (
      <input
        aria-label={text.editor.clue(number)}
        placeholder={text.editor.noClue}
        dir="auto"
        value={clue}
        onInput={(event) => onCorrect({ of, clue: { was: readClue, is: event.currentTarget.value } })}
      />
    );
  }

  function remove({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): void {
    const buttons = [...(currentTarget.closest("tbody")?.querySelectorAll("button") ?? [])];
    const next = buttons[buttons.indexOf(currentTarget) + 1];
    onCorrect({ of, isRemoved: true });
    if (next) next.focus();
    else focusMain();
  }

  return (
    <>
      <tr>
        {columns.map((column) => (
          <td key={column.at} data-role={column.role}>
            {cellIn(column)}
          </td>
        ))}
        <td>
          <button type="button" class="plain" onClick={remove}>
            <Icon name="close" label={text.editor.remove(word)} />
          </button>
        </td>
      </tr>
      {note && (
        <tr>
          <td colSpan={columns.length + 1} class={isFault ? "problem" : "note"}>
            {isFault ? text.editor.leftOut(note) : text.editor.repeats[note]}
          </td>
        </tr>
      )}
    </>
  );
}
