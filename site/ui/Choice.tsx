import type { JSX } from "preact";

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
