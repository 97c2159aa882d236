import type { JSX } from "preact";
import type { Problem } from "../platform/api.ts";
import type { KeyboardOptions } from "../platform/routes.ts";
import { explain, text } from "../text/text.ts";
import "./forms.css";

interface Props<Value extends string> {
  legend: string;
  options: Record<Value, string>;
  /** All of them by default. */
  offered?: Value[];
  value: Value;
  onChange(value: Value): void;
}

/** A few radio buttons, drawn as one segmented control. */
export function Choice<Value extends string>({ legend, options, offered, value, onChange }: Props<Value>): JSX.Element {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="segments">
        {(offered ?? (Object.keys(options) as Value[])).map((option) => (
          <label key={option} class={option === value ? "chosen" : undefined}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} />
            <span class="focus-ring" />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface KeyboardProps {
  value: KeyboardOptions;
  /** A word that is to be written is shown as it is written. */
  hasLetters?: boolean;
  onChange(changed: KeyboardOptions): void;
}

export function KeyboardChoices({
  value: { letters = "capital", keys = "usual" },
  hasLetters = true,
  onChange,
}: KeyboardProps): JSX.Element {
  const { keyboard } = text.explorer;
  return (
    <>
      {hasLetters && (
        <Choice
          legend={keyboard.letters}
          options={keyboard.letterForms}
          value={letters}
          onChange={(letters) => onChange({ letters })}
        />
      )}
      <Choice
        legend={keyboard.keys}
        options={keyboard.keyOrders}
        value={keys}
        onChange={(keys) => onChange({ keys })}
      />
    </>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          // Or choosing the same file again, once corrected, would do nothing.
          input.value = "";
        }}
      />
      <span class="focus-ring" />
    </label>
  );
}

/** What went wrong, if anything did. */
export function Alert({ children }: { children: string | undefined }): JSX.Element | null {
  if (!children) return null;
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

/** In place of something that is still being fetched, or cannot be. */
export function Pending({ problem }: { problem: Problem | undefined }): JSX.Element {
  return <p role="status">{problem ? explain(problem) : text.player.loading}</p>;
}

interface CountProps {
  label: string;
  most: number;
  value: number;
  onChange(value: number): void;
}

export function Count({ label, most, value, onChange }: CountProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most }, (_, index) => (
          <option key={index} value={index + 1}>
            {index + 1}
          </option>
        ))}
      </select>
    </label>
  );
}
