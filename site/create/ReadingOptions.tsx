import type { JSX } from "preact";
import type { ReadOptions } from "../../core/reader/options.ts";
import { text as createText } from "../text/create.ts";

type Choices<Value> = [value: Value, label: string][];

const text = createText.options;

const COLUMNS: Choices<number> = Array.from({ length: 12 }, (_, index) => [index + 1, text.column(index + 1)]);
const SPLITS = Object.entries(text.splits) as Choices<ReadOptions["split"]>;
const HEADERS: Choices<boolean> = [
  [true, text.columnNames],
  [false, text.words],
];
const ENCODINGS: Choices<string> = Object.entries(text.encodings);

interface Props {
  options: ReadOptions;
  hasFile: boolean;
  onChange(options: ReadOptions): void;
}

export function ReadingOptions({ options, hasFile, onChange }: Props): JSX.Element {
  function field<Name extends keyof ReadOptions>(
    name: Name,
    label: string,
    choices: Choices<ReadOptions[Name]>,
  ): JSX.Element {
    return (
      <label>
        {label}
        <select
          value={String(options[name] ?? "")}
          onChange={(event) => onChange({ ...options, [name]: choices[event.currentTarget.selectedIndex - 1]?.[0] })}
        >
          <option value="">{text.automatic}</option>
          {choices.map(([value, name]) => (
            <option key={name} value={String(value)}>
              {name}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <details>
      <summary>{text.summary}</summary>
      <div class="fields">
        {field("split", text.split, SPLITS)}
        {field("header", text.header, HEADERS)}
        {field("column", text.wordColumn, COLUMNS)}
        {field("clueColumn", text.clueColumn, [[0, text.noColumn], ...COLUMNS])}
        {hasFile && field("encoding", text.encoding, ENCODINGS)}
      </div>
    </details>
  );
}
