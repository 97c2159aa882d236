import type { JSX } from "preact";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import { text } from "../../../text/text.ts";

/** Each choice's label, and what it sets. The first choice of a field is the automatic one. */
type Choices = [label: string, options: ReadOptions][];

/** Columns count differently in each layout. */
const ANY_COLUMNS = { column: undefined, clueColumn: undefined, emojiColumn: undefined };

function choicesOf(name: "split" | "separator" | "encoding", labels: Record<string, string>): Choices {
  const choices = Object.entries(labels).map(([value, label]): Choices[number] => [label, { [name]: value }]);
  return [[text.teacher.options.automatic, { [name]: undefined }], ...choices];
}

function firstRows(): Choices {
  return [
    [text.teacher.options.automatic, { header: undefined, titleRow: undefined }],
    [text.teacher.options.firstRows.words, { header: false, titleRow: false }],
    [text.teacher.options.firstRows.names, { header: true, titleRow: false }],
    [text.teacher.options.firstRows.title, { header: false, titleRow: true }],
    [text.teacher.options.firstRows.titleAndNames, { header: true, titleRow: true }],
  ];
}

interface Props {
  options: ReadOptions;
  hasEncoding: boolean;
  onChange(options: ReadOptions): void;
}

/** For the rare file where neither a question nor the table's own controls help. */
export function ReadingOptions({ options, hasEncoding, onChange }: Props): JSX.Element {
  function field(label: string, choices: Choices, also: ReadOptions = {}): JSX.Element {
    const stated = (choice: ReadOptions): [string, unknown][] =>
      Object.entries(choice).filter(([name]) => options[name as keyof ReadOptions] !== undefined);
    const isChosen = ([, choice]: Choices[number]): boolean =>
      stated(choice).every(([name, value]) => options[name as keyof ReadOptions] === value);
    return (
      <label>
        {label}
        <select
          value={String(Math.max(0, choices.findIndex(isChosen)))}
          onChange={(event) => onChange({ ...also, ...choices[event.currentTarget.selectedIndex]?.[1] })}
        >
          {choices.map(([name], at) => (
            <option key={name} value={String(at)}>
              {name}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <details>
      <summary>{text.teacher.options.summary}</summary>
      <div class="fields">
        {field(text.teacher.options.split, choicesOf("split", text.teacher.options.layouts), ANY_COLUMNS)}
        {field(text.teacher.options.separator, choicesOf("separator", text.teacher.options.separators), {
          ...ANY_COLUMNS,
          split: undefined,
        })}
        {field(text.teacher.options.firstRow, firstRows())}
        {hasEncoding && field(text.teacher.options.encoding, choicesOf("encoding", text.teacher.options.encodings))}
      </div>
    </details>
  );
}
