import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CODE_SYMBOLS } from "../../../core/room/code.ts";
import { roomPath } from "../../classroom/addresses.ts";
import { useHasRooms } from "../../classroom/on-server.ts";
import { api } from "../../platform/api.ts";
import { useTitle } from "../../platform/navigation.ts";
import { codeIn } from "../../platform/routes.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { useRequest } from "../../ui/requests.ts";
import { seats } from "./seats.ts";

export function Join(): JSX.Element {
  useTitle(text.pupil.joinClass);
  const hasRooms = useHasRooms();

  const [isMistyped, setMistyped] = useState(false);
  const looking = useRequest();
  const [typed, setTyped] = useState("");

  function submit(event: Event): void {
    event.preventDefault();
    const code = codeIn(typed);
    setMistyped(!code);
    if (code) looking.run(() => api("GET", `/rooms/${code}`).then(() => roomPath(code)));
  }

  const titles = new Map(seats.read().flatMap(({ id, code, title }) => (id ? [[code, title]] : [])));
  return (
    <div class="page joining">
      <h1>{text.pupil.joinClass}</h1>
      {hasRooms ? (
        <form onSubmit={submit}>
          <CodeField label={text.pupil.codeLabel} example="BCDF-3479" value={typed} onChange={setTyped} takesFocus />
          <Alert>{isMistyped ? text.pupil.notACode : looking.error}</Alert>
          <button type="submit" class="button primary" aria-disabled={looking.isBusy}>
            {text.pupil.join}
          </button>
        </form>
      ) : (
        <Alert>{explain({ reason: "no_rooms" })}</Alert>
      )}
      {hasRooms && titles.size > 0 && <h2>{text.pupil.goBackTo}</h2>}
      {hasRooms &&
        [...titles].map(([code, title]) => (
          <a key={code} class="button" dir="auto" href={roomPath(code)}>
            {title}
          </a>
        ))}
      <a class="link" href="/teach">
        {text.pupil.forTeachers}
      </a>
    </div>
  );
}

interface FieldProps {
  label: string;
  /** Of symbols that a code can have. */
  example: string;
  value: string;
  takesFocus?: boolean;
  onChange(typed: string): void;
}

/** For a class's code, or a pupil's pass. */
export function CodeField({ label, example, value, takesFocus, onChange }: FieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const lacksLetters = hasOtherScript(text.pupil.join);
  // Her own keyboard would only cover the keys that she needs.
  useEffect(() => void (takesFocus && !lacksLetters && field.current?.focus()), []);
  return (
    <>
      <label>
        {label}
        <input
          ref={field}
          class="code"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
          placeholder={example}
          dir="ltr"
          autocomplete="off"
          autocapitalize="characters"
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      {(lacksLetters || hasOtherScript(value)) && <CodeKeys onChange={(change) => onChange(change(value))} />}
    </>
  );
}

function hasOtherScript(words: string): boolean {
  return /(?!\p{sc=Latin})\p{L}/u.test(words);
}

/** A code's letters, for a child whose own keyboard has none of them. */
function CodeKeys({ onChange }: { onChange(change: (typed: string) => string): void }): JSX.Element {
  return (
    <fieldset class="code-keys" dir="ltr" aria-label={text.player.letters}>
      {Array.from(CODE_SYMBOLS, (symbol) => (
        <button key={symbol} type="button" onClick={() => onChange((typed) => typed + symbol)}>
          {symbol}
        </button>
      ))}
      <button type="button" class="plain" onClick={() => onChange((typed) => typed.slice(0, -1))}>
        <Icon name="erase" label={text.player.erase} />
      </button>
    </fieldset>
  );
}
