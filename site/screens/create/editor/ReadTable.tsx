import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../../core/base/limits.ts";
import { excerpt } from "../../../../core/base/text.ts";
import type { Column } from "../../../../core/reader/interpret/column.ts";
import { columnsOf } from "../../../../core/reader/interpret/column.ts";
import type { Roles } from "../../../../core/reader/interpret/roles.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import { text } from "../../../text/text.ts";

const ROWS_AT_FIRST = 12;
const ROWS_LOOKED_AT = 500;

type Role = keyof Roles | "none";

/** The table as it was read, with a menu above each column for what it is. */
export function ReadTable({
  contents,
  onOverride,
}: {
  contents: Contents;
  onOverride(options: ReadOptions): void;
}): JSX.Element {
  const { candidates, grid } = contents;
  const { roles, names } = grid;
  const { editor } = text.teacher;
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const roleOf = (column: number): Role =>
    (["word", "clue", "emoji"] as const).find((role) => roles[role] === column) ?? "none";
  const columns = useMemo(() => {
    const all = columnsOf(grid.rows.slice(0, ROWS_LOOKED_AT)).filter(
      ({ at, cells }) => cells.length > 0 || roleOf(at) !== "none",
    );
    // The words and the clues come first, so that a phone shows them whatever else the file has.
    const isUsed = ({ at }: Column): number => Number(at === roles.word || at === roles.clue);
    return all.sort((a, b) => isUsed(b) - isUsed(a));
  }, [contents]);

  // A column moves when its role changes, which can take the focus from its menu.
  const picked = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    picked.current?.focus();
    picked.current = null;
  }, [contents]);

  /** Some column always has the words, so they move when theirs is taken. */
  function assign(role: Role, column: number): void {
    const next: Partial<Record<Role, number>> = { ...roles, [roleOf(column)]: undefined, [role]: column };
    if (roleOf(column) === "clue" && role === "word") next.clue = roles.word;
    const word = next.word ?? roles.clue ?? columns.find(({ at }) => at !== column)?.at ?? column;
    const numberOf = (at = -1): number => (at === word ? 0 : at + 1);
    onOverride({
      split: contents.layout,
      column: word + 1,
      clueColumn: numberOf(next.clue),
      emojiColumn: numberOf(next.emoji),
    });
  }

  function heading({ at, kind }: Column): JSX.Element {
    const name = (contents.header !== undefined || columns.length > 2) && names?.[at];
    const choices = (["word", "clue", "emoji", "none"] as const).filter(
      (role) => role !== "emoji" || kind === "emoji" || roles.emoji === at,
    );
    function pick(select: HTMLSelectElement): void {
      picked.current = select;
      assign(select.value as Role, at);
    }
    return (
      <th key={at} data-role={roleOf(at)} scope="col">
        {name && <bdi>{name}</bdi>}
        {columns.length === 1 ? (
          <span>{editor.roles.word}</span>
        ) : (
          <select aria-label={editor.column(at + 1)} value={roleOf(at)} onChange={(event) => pick(event.currentTarget)}>
            {choices.map((role) => (
              <option key={role} value={role}>
                {editor.roles[role]}
              </option>
            ))}
          </select>
        )}
      </th>
    );
  }

  // A note on a word, or a clue on one line of many, has no column of its own.
  const hasLooseClues = roles.clue === undefined && candidates.slice(0, limit).some(({ clue }) => clue);
  const { clue: clueColumn } = roles;
  return (
    <>
      {clueColumn !== undefined && (
        <button type="button" class="link" onClick={() => assign("word", clueColumn)}>
          {editor.swap}
        </button>
      )}
      <div class="table-frame">
        <table>
          <thead>
            <tr>
              {columns.map(heading)}
              {hasLooseClues && (
                <th scope="col">
                  <span>{editor.roles.clue}</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {candidates.slice(0, limit).map((entry, place) => (
              <tr key={place}>
                {columns.map(({ at }) => {
                  const role = roleOf(at);
                  return (
                    <td key={at} data-role={role}>
                      <bdi>
                        {role === "word" || role === "clue"
                          ? entry[role].slice(0, LIMITS.clueBytes)
                          : excerpt(grid.rows[place]?.cells[at] ?? "")}
                      </bdi>
                    </td>
                  );
                })}
                {hasLooseClues && (
                  <td data-role="clue">
                    <bdi>{entry.clue}</bdi>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {candidates.length > limit && (
        <button type="button" class="link" onClick={() => setLimit(limit * 5)}>
          {editor.showMore(candidates.length - limit)}
        </button>
      )}
    </>
  );
}
