import type { JSX } from "preact";
import { CODE_SYMBOLS } from "../../../core/room/code.ts";
import { text } from "../../text/text.ts";
import { Icon } from "../../ui/Icon.tsx";

/** A code's letters, for a child whose own keyboard has none of them. */
export function CodeKeys({ onChange }: { onChange(change: (typed: string) => string): void }): JSX.Element {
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
