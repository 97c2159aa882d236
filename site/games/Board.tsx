import type { JSX } from "preact";
import { segments } from "../../core/base/text.ts";
import type { Game } from "../../core/contract/replies.ts";
import { text } from "../text/text.ts";
import { answerIn, casingOf, spokenBoard } from "./wording.ts";

/** A longer word wraps, since its tiles would be too small to read. */
const MOST_TILES_ACROSS = 18;

interface Slot {
  text: string;
  kind: "hidden" | "found" | "missed" | "mark";
}

export function Board({ game, hasSmallLetters }: { game: Game; hasSmallLetters: boolean }): JSX.Element {
  const words = wordsOn(game, hasSmallLetters ? game.spelling : capitalsOf(game));
  const total = game.slots.length;
  const longest = Math.max(...words.map(({ length }) => length));
  const across = Math.min(MOST_TILES_ACROSS, total > 12 ? Math.max(longest, Math.ceil(Math.sqrt(total * 5))) : total);

  return (
    <div
      class={`board ${game.status}`}
      role="img"
      aria-label={text.player.board(answerIn(game, casingOf(hasSmallLetters, game.language)) || spokenBoard(game))}
      dir={game.direction}
      translate={false}
      style={{ "--across": across, "--down": Math.ceil(total / across) }}
    >
      {words.map((word, index) => (
        // A number, or a word in another script than its phrase, runs its own way.
        <span key={index} lang={game.language} dir={showsDirection(word) ? "auto" : undefined}>
          {word.map(({ text, kind }, place) => (
            <span key={place} class={kind}>
              {text}
            </span>
          ))}
        </span>
      ))}
    </div>
  );
}

function wordsOn({ slots, status }: Game, letters: (string | null)[]): Slot[][] {
  const words: Slot[][] = [[]];
  for (const [place, text] of letters.entries()) {
    // The second half of a letter such as œ.
    if (text === "") continue;
    if (text === " ") words.push([]);
    else if (text === null) words.at(-1)?.push({ text: "", kind: "hidden" });
    else if (slots[place] === null && status === "lost") words.at(-1)?.push({ text, kind: "missed" });
    else words.at(-1)?.push({ text, kind: /\p{L}/u.test(text) ? "found" : "mark" });
  }
  return words;
}

function showsDirection(word: Slot[]): boolean {
  return word.every(({ text }) => text) || word.some(({ kind }) => kind === "found");
}

function capitalsOf({ slots, answer }: Game): (string | null)[] {
  if (!answer) return slots;
  return answer.length === slots.length ? [...answer] : segments(answer);
}
