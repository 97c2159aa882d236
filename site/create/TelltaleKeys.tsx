import type { JSX } from "preact";
import { type Alphabet, telltaleKeys } from "../../core/languages/alphabet.ts";
import { text } from "../text/create.ts";

/** With more words than this, the keys are too many to point at any one. */
const FEW_WORDS = 10;
const KEYS_SHOWN = 12;

/** Warns that a few words in a script with no table can be read off their keys. */
export function TelltaleKeys({ alphabet, wordCount }: { alphabet?: Alphabet; wordCount: number }): JSX.Element | null {
  const keys = alphabet && wordCount <= FEW_WORDS ? telltaleKeys(alphabet) : [];
  return keys.length > 0 ? <p class="notice">{text.language.telltale(keys.slice(0, KEYS_SHOWN).join(" "))}</p> : null;
}
