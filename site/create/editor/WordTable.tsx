import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Column, columnsOf } from "../../../core/reader/interpret/column.ts";
import type { Roles } from "../../../core/reader/interpret/roles.ts";
import type { Contents } from "../../../core/reader/read.ts";
import { text } from "../../text/create.ts";
import type { Correction } from "../draft/draft.ts";
import type { Outcome, Sheet } from "../draft/outcome.ts";
import { type Role, roleOf, withRole } from "./roles.ts";
import { type ShownColumn, WordRow } from "./WordRow.tsx";

const ROWS_AT_A_TIME = 40;
const ROWS_LOOKED_AT = 500;

interface Props {
  sheet: Sheet;
  contents: Contents;
  notes: Outcome["notes"];
  onRecast(roles: Roles): void;
  onCorrect(correction: Correction): void;
}

/** The table as it was read, with what each column is used for. Words and clues can be typed over. */
export function WordTable({ sheet: { rows, firstNumber }, contents, notes, onRecast, onCorrect }: Props): JSX.Element {
  const { roles, names } = contents.grid;
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const columns = useMemo(
    () =>
      columnsOf(contents.grid.rows.slice(0, ROWS_LOOKED_AT)).filter(
        ({ at, cells }) => cells.length > 0 || roleOf(at, roles) !== "none",
      ),
    [contents],
  );
  const inFile = columns.map(({ at }): ShownColumn => ({ at, role: roleOf(at, roles) }));
  const shownColumns: ShownColumn[] = roles.clue === undefined ? [...inFile, { at: -1, role: "clue" }] : inFile;

  // Rows that cannot be played are shown wherever they are, and are pinned there while they are being mended.
  const faulty = [...notes]
    .filter(
      ([number, note]) => note !== "repeat" && number >= firstNumber + limit && number < firstNumber + rows.length,
    )
    .map(([number]) => number - firstNumber)
    .slice(0, ROWS_AT_A_TIME);
  const [pinned, setPinned] = useState<number[]>([]);
  const later = [...new Set([...faulty, ...pinned])]
    .filter((at) => at >= limit && at < rows.length)
    .sort((a, b) => a - b);
  const shown = [...rows.slice(0, limit).keys(), ...later];

  const places = columns.map(({ at }) => at);
  const assign = (role: Role, column: number): void => onRecast(withRole(role, column, roles, places));

  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const heading = frame.current?.querySelector<HTMLElement>("th[data-role=word]");
    const isHidden = heading && heading.offsetLeft + heading.offsetWidth > (frame.current?.clientWidth ?? 0);
    if (isHidden) frame.current?.scrollTo(heading.offsetLeft, 0);
  }, []);

  function picker({ at, kind }: Column): JSX.Element {
    const choices = (["word", "clue", "emoji", "none"] as const).filter(
      (role) => role !== "emoji" || kind === "emoji" || roles.emoji === at,
    );
    return (
      <select
        aria-label={text.editor.column(at + 1)}
        value={roleOf(at, roles)}
        onChange={(event) => assign(event.currentTarget.value as Role, at)}
      >
        {choices.map((role) => (
          <option key={role} value={role}>
            {text.editor.roles[role]}
          </option>
        ))}
      </select>
    );
  }

  const { clue } = roles;
  const isNamed = contents.header !== undefined || columns.length > 2;
  return (
    <>
      {clue !== undefined && (
        <button type="button" class="link swap" onClick={() => assign("word", clue)}>
          {text.editor.swap}
        </button>
      )}
      <div class="table-frame" ref={frame}>
        <table>
          <thead>
            <tr>
              {shownColumns.map(({ at, role }, place) => (
                <th key={at} data-role={role} scope="col">
                  {isNamed && names?.[at] && <bdi>{names[at]}</bdi>}
                  {columns.length > 1 && columns[place] ? (
                    picker(columns[place])
                  ) : (
                    <span>{text.editor.roles[role]}</span>
                  )}
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody onFocusIn={() => setPinned(later)}>
            {shown.map((at) => {
              const row = rows[at];
              return (
                row && (
                  <WordRow
                    key={row.of.join()}
                    row={row}
                    number={firstNumber + at}
                    note={notes.get(firstNumber + at)}
                    columns={shownColumns}
                    onCorrect={onCorrect}
                  />
                )
              );
            })}
          </tbody>
        </table>
      </div>
      {rows.length > shown.length && (
        <button type="button" class="link" onClick={() => setLimit(limit * 3)}>
          {text.editor.showMore(rows.length - shown.length)}
        </button>
      )}
    </>
  );
}
