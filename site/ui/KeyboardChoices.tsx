import type { JSX } from "preact";
import type { KeyboardOptions } from "../platform/routes.ts";
import { text } from "../text/text.ts";
import { Choice } from "./Choice.tsx";

interface Props {
  value: KeyboardOptions;
  onChange(changed: KeyboardOptions): void;
}

export function KeyboardChoices({ value: { letters = "capital", keys = "usual" }, onChange }: Props): JSX.Element {
  const { keyboard } = text.explorer;
  return (
    <>
      <Choice
        legend={keyboard.letters}
        options={keyboard.letterForms}
        value={letters}
        onChange={(letters) => onChange({ letters })}
      />
      <Choice
        legend={keyboard.keys}
        options={keyboard.keyOrders}
        value={keys}
        onChange={(keys) => onChange({ keys })}
      />
    </>
  );
}
