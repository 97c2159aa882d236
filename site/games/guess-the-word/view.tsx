import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Figure, type Mood } from "../pictures/Figure.tsx";
import type { View } from "../views.ts";
import { answerIn } from "../wording.ts";

export const guessTheWordView: View = {
  message({ view, notice }, cased) {
    const { rounds, pickLetter, gaveUp } = text.player;
    const word = answerIn(view, cased);
    if (word)
      return view.status === "won" ? `${rounds.rightWord(word)} ${rounds.score(view.guessCount)}` : gaveUp(word);
    if (notice?.type !== "outcome") return view.turn === "word" ? rounds.nameWord : pickLetter;
    const { kind, guess, occurrences } = notice.outcome;
    if (kind === "repeat") return rounds.repeat(cased(guess));
    if (kind === "hit" || kind === "miss") return rounds.letter(cased(guess), occurrences);
    const result = kind === "pass" ? rounds.pass : rounds.wrongWord;
    return view.turn === "letter" ? `${result} ${rounds.carryOn}` : result;
  },
  Notes: ({ game, turn }) => (
    <ol class="steps" aria-label={text.player.rounds.round(game.guessCount + 1)}>
      <li aria-current={turn === "letter" && "step"}>{text.player.rounds.letterStep}</li>
      <li aria-current={turn === "word" && "step"}>{text.player.rounds.wordStep}</li>
    </ol>
  ),
  Drawing: Thinker,
};

/** It has no misses to draw. */
function Thinker({ mood }: { mood: Mood }): JSX.Element {
  return (
    <>
      <path
        class="bubble"
        d="M134 22h30a14 14 0 0 1 14 14v12a14 14 0 0 1-14 14h-22l-14 10 2-11a14 14 0 0 1-10-13V36a14 14 0 0 1 14-14"
      />
      <path class="sign" d={mood === "glad" ? "m139 43 7 7 13-16" : "M142 37a7 7 0 1 1 10 6q-3 1-3 4m0 7v.01"} />
      <Figure x={104} y={80} mood={mood} arms="M0 21q-10 3-15 13M0 22q14 2 21-10" />
    </>
  );
}
