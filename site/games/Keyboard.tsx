import type { JSX } from "preact";
import type { Game } from "../../core/contract/replies.ts";
import { directionOf } from "../../core/languages/letters.ts";
import { focusMain } from "../platform/navigation.ts";
import type { WaitingMove } from "../session/saved-games.ts";
import { keyFor } from "../session/turn.ts";
import { text } from "../text/text.ts";

interface Props {
  game: Game;
  alphabetical: boolean;
  outbox: WaitingMove[];
  spellsWord: boolean;
  onPress(key: string): void;
}

/** A tap leaves the focus in the field, for a phone's own keyboard, but not on a button that Enter would press. */
function settleFocus(event: MouseEvent): void {
  event.preventDefault();
  // That also keeps the tap from bringing the keyboard into a frame.
  window.focus();
  if (!document.activeElement?.matches("input")) focusMain();
}

export function Keyboard({ game, alphabetical, outbox, spellsWord, onPress }: Props): JSX.Element {
  const rows = keyRows(game, alphabetical);
  const pressed = outbox.map((move) => move.type === "letter" && keyFor(move.guess, game));

  function stateOf(key: string): { name?: string; label?: string } {
    if (game.wrongLetters.includes(key)) return { name: "miss", label: text.player.keyMissed(key) };
    if (game.guessed.includes(key)) return { name: "hit", label: text.player.keyHit(key) };
    return pressed.includes(key) ? { name: "pressed" } : {};
  }

  return (
    <fieldset
      class="keys"
      data-purpose={spellsWord ? "word" : "letter"}
      aria-label={text.player.letters}
      lang={game.language}
      translate={false}
      dir={directionOf(game.alphabet.join(""))}
      disabled={game.status !== "playing"}
      style={{ "--across": Math.max(9, ...rows.map(({ length }) => length)) }}
    >
      {rows.map((row) => (
        <div key={row[0]}>
          {row.map((key) => (
            <button
              key={key}
              type="button"
              class={stateOf(key).name}
              aria-label={stateOf(key).label}
              onClick={() => onPress(key)}
              onMouseDown={settleFocus}
            >
              {key}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}

/** The most keys that are still wide enough to tap on the narrowest phone. */
const WIDEST_ROW = 11;

/** The keys in rows: the language's usual layout if it has one, then whatever that leaves out. */
export function keyRows(
  { alphabet, keyLayout }: Pick<Game, "alphabet" | "keyLayout">,
  alphabetical: boolean,
): string[][] {
  const layout = alphabetical ? [] : keyLayout;
  const rows = layout.map((row) => [...row].filter((key) => alphabet.includes(key))).filter(({ length }) => length > 0);
  const rest = alphabet.filter((key) => !rows.flat().includes(key));

  const last = rows.at(-1);
  if (last && last.length + rest.length <= 10) return [...rows.slice(0, -1), [...last, ...rest]];
  const count = Math.ceil(rest.length / WIDEST_ROW);
  const width = Math.ceil(rest.length / count);
  return [...rows, ...Array.from({ length: count }, (_, row) => rest.slice(row * width, (row + 1) * width))];
}
