import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import { directionOf } from "../../core/languages/direction.ts";
import { focusMain } from "../platform/navigation.ts";
import type { WaitingMove } from "../session/saved-games.ts";
import { keyFor } from "../session/turn.ts";
import { text } from "../text/play.ts";
import { keyRows } from "./key-rows.ts";

interface Props {
  game: GameView;
  alphabetical: boolean;
  outbox: WaitingMove[];
  spellsWord: boolean;
  onPress(key: string): void;
}

/** A tap leaves the focus in the field, for a phone's own keyboard, but not on a button that Enter would press. */
function settleFocus(event: MouseEvent): void {
  event.preventDefault();
  if (!document.activeElement?.matches("input")) focusMain();
}

export function Keyboard({ game, alphabetical, outbox, spellsWord, onPress }: Props): JSX.Element {
  const rows = keyRows(game, alphabetical);
  const pressed = outbox.map((move) => move.type === "letter" && keyFor(move.guess, game));

  function stateOf(key: string): { name?: string; label?: string } {
    if (game.wrongLetters.includes(key)) return { name: "miss", label: text.keyMissed(key) };
    if (game.guessed.includes(key)) return { name: "hit", label: text.keyHit(key) };
    return pressed.includes(key) ? { name: "pressed" } : {};
  }

  return (
    <fieldset
      class="keys"
      data-purpose={spellsWord ? "word" : "letter"}
      aria-label={text.letters}
      lang={game.language}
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
