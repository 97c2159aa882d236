import type { JSX } from "preact";
import type { ReadOptions } from "../../core/reader/options.ts";

type Choices<Value> = [value: Value, label: string][];

const COLUMNS: Choices<number> = Array.from({ length: 12 }, (_, index) => [index + 1, `Column ${index + 1}`]);
const SPLITS: Choices<ReadOptions["split"]> = [
  ["lines", "Each whole line"],
  ["spaces", "Each single word"],
  ["cells", "Each cell"],
];
const HEADERS: Choices<boolean> = [
  [true, "Column names"],
  [false, "Words"],
];
const ENCODINGS: Choices<string> = [
  ["UTF-8", "Unicode (UTF-8)"],
  ["UTF-16LE", "Unicode (UTF-16)"],
  ["Windows-1252", "Western European"],
  ["Windows-1250", "Central European"],
  ["Windows-1251", "Cyrillic"],
  ["Windows-1253", "Greek"],
  ["Windows-1254", "Turkish"],
  ["Windows-1255", "Hebrew"],
  ["Windows-1256", "Arabic"],
];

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
          <option value="">Automatic</option>
          {choices.map(([value, text]) => (
            <option key={text} value={String(value)}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <details>
      <summary>Not read correctly?</summary>
      <div class="fields">
        {field("split", "An entry is", SPLITS)}
        {field("header", "The first row holds", HEADERS)}
        {field("column", "Words are in", COLUMNS)}
        {field("clueColumn", "Clues are in", [[0, "No column"], ...COLUMNS])}
        {hasFile && field("encoding", "Encoding", ENCODINGS)}
      </div>
    </details>
  );
}
