import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntryFault } from "../../../../core/base/faults.ts";
import { primaryLanguage } from "../../../../core/languages/languages.ts";
import { clueAsShown } from "../../../../core/words/clue.ts";
import { ApiError } from "../../../platform/api.ts";
import { timeLimit } from "../../../platform/retry.ts";
import { text } from "../../../text/text.ts";
import { Alert } from "../../../ui/forms.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useRequest } from "../../../ui/requests.ts";
import type { Checked } from "../draft/check.ts";
import type { Change, Row } from "../draft/draft.ts";
import { swapped, withRow } from "../draft/draft.ts";

const ROWS_AT_A_TIME = 40;

interface Props {
  rows: Row[];
  checked: Checked;
  onChange(change: Change): void;
}

/** Her words and clues, to type over. */
export function WordTable({ rows, checked: { words, notes, found }, onChange }: Props): JSX.Element {
  const { editor } = text.teacher;
  const places = rows.flatMap(({ isRemoved }, at) => (isRemoved ? [] : at));
  const changeRows = (change: (row: Row) => Row): void =>
    onChange((draft) => ({ ...draft, rows: draft.rows.map(change) }));
  const suggestions = useSuggestions(found.language.likely[0]);
  const suggestionFor = ({ word, clue, isRemoved }: Row): string | undefined =>
    clue.trim() || isRemoved ? undefined : suggestions.clueFor?.(word);
  const lacking = rows.filter(({ clue, isRemoved }) => !clue.trim() && !isRemoved);
  const suggested = lacking.filter(suggestionFor).length;
  const clueUses = new Map<string, number>();
  for (const { clue } of words) if (clue) clueUses.set(clue, (clueUses.get(clue) ?? 0) + 1);

  // Rows that cannot be played are shown wherever they are, and are pinned there while they are being mended.
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const [pinned, setPinned] = useState<number[]>([]);
  const faulty = [...notes].flatMap(([at, note]) => (note === "repeat" ? [] : at)).slice(0, ROWS_AT_A_TIME);
  const isShown = (at: number, place: number): boolean => place < limit || faulty.includes(at) || pinned.includes(at);
  const shown = places.flatMap((at, place) => (isShown(at, place) ? { at, number: place + 1 } : []));

  const link = (label: string, act: () => void): JSX.Element => (
    <button
      key={label}
      type="button"
      class="link"
      onClick={({ currentTarget }) => {
        currentTarget.closest("section")?.focus({ preventScroll: true });
        act();
      }}
    >
      {label}
    </button>
  );

  return (
    <section class="source" tabIndex={-1}>
      <div class="row more">
        {lacking.length < places.length && link(editor.swap, () => onChange(swapped))}
        {lacking.length > 0 && !suggestions.clueFor && link(editor.suggest, suggestions.load)}
        {suggested > 0 &&
          link(editor.useSuggestions, () => changeRows((row) => ({ ...row, clue: suggestionFor(row) ?? row.clue })))}
      </div>
      <div role="status">
        {suggestions.clueFor && lacking.length > 0 && <p class="note">{editor.suggested(suggested, lacking.length)}</p>}
      </div>
      <Alert>{suggestions.error}</Alert>
      {places.length > 0 && (
        <table>
          <thead>
            <tr>
              <th data-role="word" scope="col">
                <span>{editor.roles.word}</span>
              </th>
              <th data-role="clue" scope="col">
                <span>{editor.roles.clue}</span>
              </th>
              <td />
            </tr>
          </thead>
          <tbody onFocusIn={() => setPinned([...new Set([...pinned, ...faulty])])}>
            {shown.map(({ at, number }) => (
              <WordRow
                key={at}
                row={rows[at] as Row}
                number={number}
                found={found}
                sharesClue={(clueUses.get(rows[at]?.clue.trim() ?? "") ?? 0) > 1}
                note={notes.get(at)}
                suggestion={suggestionFor(rows[at] as Row)}
                onChange={(changed) => onChange((draft) => withRow(draft, at, changed))}
              />
            ))}
          </tbody>
        </table>
      )}
      <div class="row more">
        {places.length > shown.length && link(editor.showMore(places.length - shown.length), () => setLimit(limit * 3))}
        {places.length < rows.length &&
          link(editor.putBack, () => changeRows((row) => ({ ...row, isRemoved: undefined })))}
      </div>
    </section>
  );
}

interface RowProps {
  row: Row;
  number: number;
  found: Checked["found"];
  sharesClue: boolean;
  note?: EntryFault | "repeat";
  suggestion?: string;
  onChange(changed: Partial<Row>): void;
}

/** The one thing that she most needs to know about a row. */
function remarkOn({ row, found, sharesClue, note }: RowProps): string | undefined {
  const { editor } = text.teacher;
  if (note) return note === "repeat" ? editor.repeat : editor.leftOut(note);
  const shown = clueAsShown(row.clue, row.word, found.language.likely[0], found.clueLanguage?.likely[0]);
  if (shown !== row.clue) return editor.holdsWord(shown);
  return sharesClue ? editor.sharedClue : undefined;
}

function WordRow(props: RowProps): JSX.Element {
  const { row, number, note, suggestion, onChange } = props;
  const { editor } = text.teacher;
  const fault = note === "repeat" ? undefined : note;
  const remark = remarkOn(props);

  function remove(button: HTMLElement): void {
    const buttons = [...(button.closest("tbody")?.querySelectorAll<HTMLElement>(".plain") ?? [])];
    const place = buttons.indexOf(button);
    (buttons[place + 1] ?? buttons[place - 1] ?? button.closest("section"))?.focus();
    onChange({ isRemoved: true });
  }

  function accept(button: HTMLElement): void {
    button.parentElement?.querySelector("input")?.focus();
    onChange({ clue: suggestion });
  }

  return (
    <>
      <tr>
        {(["word", "clue"] as const).map((role) => (
          <td key={role} data-role={role}>
            <input
              aria-label={editor[role](number)}
              aria-invalid={fault !== undefined && (role === "clue") === (fault === "clue_too_long")}
              placeholder={role === "clue" ? editor.noClue : undefined}
              dir="auto"
              value={row[role]}
              onInput={(event) => onChange({ [role]: event.currentTarget.value })}
            />
            {role === "clue" && suggestion && (
              <button type="button" class="link suggestion" onClick={(event) => accept(event.currentTarget)}>
                {editor.useSuggestion(suggestion)}
              </button>
            )}
          </td>
        ))}
        <td>
          <button type="button" class="plain" onClick={(event) => remove(event.currentTarget)}>
            <Icon name="close" label={editor.remove(row.word)} />
          </button>
        </td>
      </tr>
      {remark && (
        <tr>
          <td colSpan={3} class={fault ? "problem" : "note"}>
            {remark}
          </td>
        </tr>
      )}
    </>
  );
}

/** Ready-made clues in a language, which are fetched only when she asks. A language with none has no file. */
function useSuggestions(language: string): {
  clueFor?(word: string): string | undefined;
  error?: string;
  load(): void;
} {
  const tag = primaryLanguage(language);
  const [loaded, setLoaded] = useState<{ tag: string; clues: Map<string, string> }>();
  const request = useRequest();
  async function load(): Promise<void> {
    const response = await fetch(`/clues/${tag}.json`, { signal: timeLimit() }).catch(() => {
      throw new ApiError({ reason: "offline" });
    });
    setLoaded({ tag, clues: new Map(response.status === 404 ? [] : await response.json()) });
  }
  function clueFor(word: string): string | undefined {
    const key = word.trim().normalize().toLocaleLowerCase(tag);
    // The second is without its article.
    return loaded?.clues.get(key) ?? loaded?.clues.get(key.replace(/^\p{L}{1,3}[ '’]/u, ""));
  }
  return { clueFor: loaded?.tag === tag ? clueFor : undefined, error: request.error, load: () => request.run(load) };
}
