import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { LIMITS } from "../../../core/base/limits.ts";
import type { Game } from "../../../core/contract/replies.ts";
import { directionOf } from "../../../core/languages/letters.ts";
import { inSmall, withKey } from "../../../core/words/spelling.ts";
import { takeFocus } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Icon } from "../../ui/Icon.tsx";
import { keyRows } from "../Keyboard.tsx";
import { keepFocus, useLooseKeys } from "./parts.tsx";

/** She has tapped a field, and so wants her device's own keyboard for the next word too. */
let usesOwnKeyboard = false;

interface Props {
  /** Its keys are the same for every word of its list. */
  game: Pick<Game, "alphabet" | "keyLayout" | "language" | "signs" | "direction">;
  isAlphabetical: boolean;
  label: string;
  buttonLabel: string;
  value: string;
  onChange(value: string): void;
  onSubmit(): void;
  /** Goes between the field and the keys. */
  children?: ComponentChildren;
}

/** A field to write a word in, with keys that can type any word of the list. */
export function Pen({
  game,
  isAlphabetical,
  label,
  buttonLabel,
  value,
  onChange,
  onSubmit,
  children,
}: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isShifted, setShifted] = useState(false);
  useLayoutEffect(() => {
    // On a touch screen, focus would cover our keys with the device's.
    takeFocus(
      usesOwnKeyboard || matchMedia("(pointer: fine)").matches ? field.current : document.querySelector("main"),
    );
  }, []);
  useLooseKeys(({ key, target }) => {
    if (key === "Backspace" || (key.length === 1 && (key !== " " || !(target as Element).matches("a, button"))))
      field.current?.focus();
  });

  function press(key: string): void {
    usesOwnKeyboard = false;
    onChange(withKey(value, key));
    setShifted(false);
  }

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  const { language, signs } = game;
  const letters = keyRows(game, isAlphabetical);
  const rows = [...letters, ...keyRows({ alphabet: signs.filter((sign) => !/[ '-]/.test(sign)), keyLayout: [] }, true)];
  const cased = (key: string): string =>
    isShifted && key !== "ß" ? inSmall(key, language).toLocaleUpperCase(language) : inSmall(key, language);
  const key = (typed: string, name?: string): JSX.Element => (
    <button
      key={typed}
      type="button"
      tabIndex={-1}
      class={name && "space"}
      onClick={() => press(typed)}
      onMouseDown={keepFocus}
    >
      {name ?? (/^[\p{M}\u11a8-\u11ff]/u.test(typed) ? `◌${typed}` : typed)}
    </button>
  );
  return (
    <>
      <form class="row pen">
        <input
          ref={field}
          aria-label={label}
          placeholder={label}
          value={value}
          maxLength={LIMITS.wordBytes}
          onInput={(event) => onChange(event.currentTarget.value)}
          onPointerDown={() => {
            usesOwnKeyboard = true;
          }}
          lang={language}
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="done"
          {...{ writingsuggestions: "false" }}
        />
        <button
          type="submit"
          class="button primary"
          data-purpose={value ? "send" : "remind"}
          onClick={submit}
          onMouseDown={keepFocus}
        >
          {buttonLabel}
        </button>
      </form>
      {children}
      <fieldset
        class="keys"
        aria-label={text.player.letters}
        translate={false}
        dir={directionOf(game.alphabet.join(""))}
        style={{ "--across": Math.max(9, ...rows.map(({ length }) => length)) }}
      >
        {rows.map((row) => (
          <div key={row[0]} lang={language}>
            {row.map((letter) => key(cased(letter)))}
          </div>
        ))}
        <div class="tools">
          {letters.flat().some((letter) => inSmall(letter, language) !== letter) && (
            <button
              type="button"
              tabIndex={-1}
              class="wide"
              aria-label={text.learner.capital}
              aria-pressed={isShifted}
              onClick={() => setShifted(!isShifted)}
              onMouseDown={keepFocus}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d="m12 4 8 9h-4.500v7h-7v-7H4z" />
              </svg>
            </button>
          )}
          {[..."'-"].filter((sign) => signs.includes(sign)).map((sign) => key(sign))}
          {signs.includes(" ") && key(" ", text.player.space)}
          <button
            type="button"
            tabIndex={-1}
            class="wide"
            onClick={() => onChange(value.replace(/.$/u, ""))}
            onMouseDown={keepFocus}
          >
            <Icon name="erase" label={text.player.erase} />
          </button>
        </div>
      </fieldset>
    </>
  );
}
