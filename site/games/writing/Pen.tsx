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

/** For a field in which her own spelling is wanted, and not her device's. */
export const UNCORRECTED = {
  dir: "auto",
  autocomplete: "off",
  autocapitalize: "off",
  // In small letters, Preact would set the property of that name, for which "off" is true.
  autoCorrect: "off",
  spellcheck: false,
  writingsuggestions: "false",
} as const;

/** She has tapped a field, and so wants her device's own keyboard for the next word too. */
let usesOwnKeyboard = false;

interface KeysProps {
  game: Pick<Game, "alphabet" | "keyLayout" | "language" | "signs">;
  isAlphabetical: boolean;
  value: string;
  onChange(value: string): void;
}

interface Props extends KeysProps {
  label: string;
  buttonLabel: string;
  onSubmit(): void;
  /** Goes between the field and the keys. */
  children?: ComponentChildren;
}

/** A field to write a word in, and its keys. */
export function Pen({ label, buttonLabel, onSubmit, children, ...keys }: Props): JSX.Element {
  const { game, value, onChange } = keys;
  const field = useRef<HTMLInputElement>(null);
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

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <>
      <form class="row pen">
        <input
          {...UNCORRECTED}
          ref={field}
          aria-label={label}
          placeholder={label}
          value={value}
          maxLength={LIMITS.wordBytes}
          onInput={(event) => onChange(event.currentTarget.value)}
          onPointerDown={() => {
            usesOwnKeyboard = true;
          }}
          lang={game.language}
          enterkeyhint="done"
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
      <Keys {...keys} />
    </>
  );
}

/** They can type any word of the list, and are the same for each. Someone with a real keyboard need not Tab through them. */
export function Keys({ game, isAlphabetical, value, onChange }: KeysProps): JSX.Element {
  const [isShifted, setShifted] = useState(false);
  const { language, signs } = game;
  const letters = keyRows(game, isAlphabetical);
  const rows = [...letters, ...keyRows({ alphabet: signs.filter((sign) => !/[ '-]/.test(sign)), keyLayout: [] }, true)];
  const cased = (key: string): string =>
    isShifted && key !== "ß" ? inSmall(key, language).toLocaleUpperCase(language) : inSmall(key, language);

  function press(key: string): void {
    usesOwnKeyboard = false;
    onChange(withKey(value, key));
    setShifted(false);
  }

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
              <path d="m12 4 8 9h-4v7H8v-7H4z" />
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
  );
}
