import type { JSX, TargetedMouseEvent } from "preact";
import { excerpt } from "../../../../core/base/text.ts";
import { text } from "../../../text/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { RowNote } from "../draft/preview.ts";
import type { Row, RowChange } from "../draft/rows.ts";
import type { Role } from "./roles.ts";

export interface ShownColumn {
  at: number;
  role: Role;
}

interface Props {
  row: Row;
  number: number;
  note?: RowNote;
  /** The word's and the clue's columns, and the rest. */
  used: ShownColumn[];
  others: ShownColumn[];
  onChange(change: RowChange): void;
}

export function WordRow({ row, number, note, used, others, onChange }: Props): JSX.Element {
  const isFault = note !== undefined && note !== "repeat" && note !== "new_clue";

  function cell({ at, role }: ShownColumn): JSX.Element {
    return (
      <td key={at} data-role={role}>
        {role === "word" || role === "clue" ? (
          <input
            aria-label={text.teacher.editor[role](number)}
            aria-invalid={isFault && (role === "clue") === (note === "clue_too_long")}
            placeholder={role === "clue" ? text.teacher.editor.noClue : undefined}
            dir="auto"
            value={row[role]}
            onInput={(event) => onChange({ role, text: event.currentTarget.value })}
          />
        ) : (
          <bdi>{excerpt(row.read.cells[at] ?? "")}</bdi>
        )}
      </td>
    );
  }

  function remove({ currentTarget }: TargetedMouseEvent<HTMLButtonElement>): void {
    const buttons = [...(currentTarget.closest("tbody")?.querySelectorAll("button") ?? [])];
    const place = buttons.indexOf(currentTarget);
    (buttons[place + 1] ?? buttons[place - 1] ?? currentTarget.closest("section"))?.focus();
    onChange("remove");
  }

  return (
    <>
      <tr>
        {used.map(cell)}
        <td>
          <button type="button" class="plain" onClick={remove}>
            <Icon name="close" label={text.teacher.editor.remove(row.word)} />
          </button>
        </td>
        {others.map(cell)}
      </tr>
      {note && (
        <tr>
          <td colSpan={used.length + 1} class={isFault ? "problem" : "note"}>
            {isFault ? text.teacher.editor.leftOut(note) : text.teacher.editor.repeats[note]}
          </td>
        </tr>
      )}
    </>
  );
}
