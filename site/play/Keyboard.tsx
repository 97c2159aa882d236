import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import { directionOf, keyRows } from "../../core/languages/key-layouts.ts";
import type { Action } from "./session.ts";

interface Props {
  game: GameView;
  alphabetical: boolean;
  waiting: Action[];
  onPress(key: string): void;
}

export function Keyboard({ game, alphabetical, waiting, onPress }: Props): JSX.Element {
  const rows = keyRows(game.alphabet, game.language, alphabetical);
  const pressed = waiting.flatMap((action) => (action.type === "guess" && action.letter) || []);

  function stateOf(key: string): string | undefined {
    if (game.guessed.includes(key)) return game.wrongLetters.includes(key) ? "miss" : "hit";
    return pressed.some((letter) => letter === key || letter.toUpperCase() === key) ? "pressed" : undefined;
  }

  return (
    <fieldset
      class="keys"
      aria-label="Letters"
      lang={game.language}
      dir={directionOf(game)}
      disabled={game.status !== "playing"}
      style={{ "--across": Math.max(9, ...rows.map(({ length }) => length)) }}
    >
      {rows.map((row) => (
        <div key={row[0]}>
          {row.map((key) => (
            <button
              key={key}
              type="button"
              class={stateOf(key)}
              aria-label={game.guessed.includes(key) ? `${key}, ${stateOf(key)}` : undefined}
              onClick={() => onPress(key)}
              // A tap leaves the focus where it was, so that Enter and a phone's own keyboard go on working.
              onMouseDown={(event) => event.preventDefault()}
            >
              {key}
            </button>
          ))}
        </div>
      ))}
    </fieldset>
  );
}
