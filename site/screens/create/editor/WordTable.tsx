import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Column, columnsOf } from "../../../../core/reader/interpret/column.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import { text } from "../../../text/text.ts";
import type { Preview, Sheet } from "../draft/preview.ts";
import { keyOf, type Row, type RowChange } from "../draft/rows.ts";
import { optionsFor, type Role, roleOf, withRole } from "./roles.ts";
import { type ShownColumn, WordRow } from "./WordRow.tsx";

const ROWS_AT_A_TIME = 40;
const ROWS_LOOKED_AT = 500;

interface Props {
  sheet: Sheet;
  contents: Contents;
  notes: Preview["notes"];
  onOverride(options: ReadOptions): void;
  onChangeRow(row: Row, change: RowChange): void;
}

/** The table as it was read, with what each column is used for. Words and clues can be typed over. */
export function WordTable({
  sheet: { rows, firstNumber },
  contents,
  notes,
  onOverride,
  onChangeRow,
}: Props): JSX.Element {
  const { roles, names } = contents.grid;
  const columns = useMemo(() => {
    const all = columnsOf(contents.grid.rows.slice(0, ROWS_LOOKED_AT));
    return all.filter(({ at, cells }) => cells.length > 0 || roleOf(at, roles) !== "none");
  }, [contents]);
  // The words and the clues come first, so that a phone shows them whatever else the file has.
  const all = columns.map(({ at }): ShownColumn => ({ at, role: roleOf(at, roles) }));
  const used = all.filter(({ role }) => role === "word" || role === "clue");
  const others = all.filter((column) => !used.includes(column));
  if (roles.clue === undefined) used.push({ at: -1, role: "clue" });

  // Rows that cannot be played are shown wherever they are, and are pinned there while they are being mended.
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const [pinned, setPinned] = useState<number[]>([]);
  const isLater = (at: number): boolean => at >= limit && at < rows.length;
  const faulty = [...notes].filter(([, note]) => note !== "repeat").map(([number]) => number - firstNumber);
  const later = [...new Set([...faulty.filter(isLater).slice(0, ROWS_AT_A_TIME), ...pinned.filter(isLater)])];
  const shown = [...rows.slice(0, limit).keys(), ...later.sort((a, b) => a - b)];

  // A column moves when its role changes, which can take the focus from its picker.
  const picked = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    picked.current?.focus();
    picked.current = null;
  }, [contents]);

  function assign(role: Role, column: number): void {
    const next = withRole(
      role,
      column,
      roles,
      columns.map(({ at }) => at),
    );
    onOverride({ split: contents.layout, ...optionsFor(next) });
  }

  function picker({ at, kind }: Column): JSX.Element {
    const mayBeEmoji = kind === "emoji" || roles.emoji === at;
    const choices = (["word", "clue", "emoji", "none"] as const).filter((role) => role !== "emoji" || mayBeEmoji);
    function pick(select: HTMLSelectElement): void {
      picked.current = select;
      assign(select.value as Role, at);
    }
    return (
      <select
        aria-label={text.teacher.editor.column(at + 1)}
        value={roleOf(at, roles)}
        onChange={(event) => pick(event.currentTarget)}
      >
        {choices.map((role) => (
          <option key={role} value={role}>
            {text.teacher.editor.roles[role]}
          </option>
        ))}
      </select>
    );
  }

  function heading({ at, role }: ShownColumn): JSX.Element {
    const column = columns.length > 1 && columns.find((other) => other.at === at);
    const name = (contents.header !== undefined || columns.length > 2) && names?.[at];
    return (
      <th key={at} data-role={role} scope="col">
        {name && <bdi>{name}</bdi>}
        {column ? picker(column) : <span>{text.teacher.editor.roles[role]}</span>}
      </th>
    );
  }

  const { clue } = roles;
  return (
    <>
      {clue !== undefined && (
        <button type="button" class="link" onClick={() => assign("word", clue)}>
          {text.teacher.editor.swap}
        </button>
      )}
      <div class="table-frame">
        <table>
          <thead>
            <tr>{[...used.map(heading), <td key="remove" />, ...others.map(heading)]}</tr>
          </thead>
          <tbody onFocusIn={() => setPinned(later)}>
            {shown.map((at) => {
              const [row, number] = [rows[at] as Row, firstNumber + at];
              const onChange = (change: RowChange): void => onChangeRow(row, change);
              return (
                <WordRow
                  key={keyOf(row.read)}
                  row={row}
                  number={number}
                  note={notes.get(number)}
                  used={used}
                  others={others}
                  onChange={onChange}
                />
              );
            })}
          </tbody>
        </table>
      </div>
      {rows.length > shown.length && (
        <button type="button" class="link" onClick={() => setLimit(limit * 3)}>
          {text.teacher.editor.showMore(rows.length - shown.length)}
        </button>
      )}
    </>
  );
}
