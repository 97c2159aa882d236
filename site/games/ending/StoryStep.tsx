import type { JSX } from "preact";
import type { Game } from "../../../core/contract/replies.ts";
import type { Odds, Step } from "../../../core/games/review/review.ts";
import { spell } from "../../../core/languages/alphabet.ts";
import { text } from "../../text/text.ts";
import { answerIn, type Casing } from "../wording.ts";
import { gradeOf, surpriseIn } from "./verdicts.ts";

const SIGNS = { "right-word": "✓", "wrong-word": "✗", "letter-hint": "?", clue: "?" };

/** One move: the board as it was, how many words fitted it, and how the letter compared with the safest. */
export function StoryStep({ step, game, cased }: { step: Step; game: Game; cased: Casing }): JSX.Element {
  const { kind, open, fitting, odds } = step;
  const guess = kind === "right-word" ? answerIn(game, cased) : cased(step.guess);
  const alphabet = { language: game.language, keys: game.alphabet };
  const examples = step.examples.map((written) => cased(spell(written, alphabet), written));
  const slots = Array.from(game.answer ?? "", (letter, at) => (open[at] ? cased(letter, game.spelling[at] ?? "") : ""));
  const isLetter = kind === "hit" || kind === "miss";
  const tone = { hit: "hit", "right-word": "hit", miss: "miss", "wrong-word": "miss", "letter-hint": "", clue: "" }[
    kind
  ];
  const surprise = surpriseIn(step);
  return (
    <li>
      <span class={`played ${tone}`} aria-hidden="true">
        {isLetter ? guess : SIGNS[kind]}
      </span>
      <div>
        <p class="step-top">
          <b>
            {isLetter ? (
              <span class="unseen">{text.explorer.review.letter(guess, kind === "hit")}</span>
            ) : (
              text.explorer.review.moves[kind](guess)
            )}
          </b>
          <span
            class="small-board"
            role="img"
            lang={game.language}
            dir={game.direction}
            aria-label={text.explorer.review.boardBefore(slots.map((slot) => slot || text.player.blank).join(", "))}
          >
            {slots.map((slot, at) => (
              <span key={at}>{slot}</span>
            ))}
          </span>
          {odds && (
            <span class={`grade ${gradeOf(odds, fitting)}`}>{text.explorer.review.grades[gradeOf(odds, fitting)]}</span>
          )}
          {surprise && <span class="grade">{text.explorer.review.surprises[surprise]}</span>}
        </p>
        {fitting > 1 && <p>{text.explorer.review.fitted(fitting, examples)}</p>}
        {odds && fitting > 1 && <Bar odds={odds.played} fitting={fitting} cased={cased} isPlayed />}
        {odds && fitting > 1 && odds.safest.key !== step.guess && (
          <Bar cased={cased} odds={odds.safest} fitting={fitting} />
        )}
      </div>
    </li>
  );
}

interface BarProps {
  odds: Odds;
  fitting: number;
  cased: Casing;
  isPlayed?: boolean;
}

function Bar({ odds, fitting, cased, isPlayed }: BarProps): JSX.Element {
  const [key, holders] = [cased(odds.key), odds.holders];
  return (
    <p class={isPlayed ? "odds mine" : "odds"} style={{ "--share": holders / fitting }}>
      {holders === 0
        ? text.explorer.review.inNone(key)
        : (isPlayed ? text.explorer.review.inSome : text.explorer.review.safestWas)(key, holders, holders === fitting)}
    </p>
  );
}
