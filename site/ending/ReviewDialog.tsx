import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import type { Review } from "../../core/game/review/review.ts";
import { text } from "../text/review.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { StoryStep } from "./StoryStep.tsx";
import { againstPar, rounded } from "./verdicts.ts";
import "./review.css";

/** The figures, and then the story of the game, a guess at a time. */
export function ReviewDialog({ game, review, onClose }: DialogProps & { game: GameView; review: Review }): JSX.Element {
  const { steps, skill, par, parKeys, isCommonWord } = review;
  const luck = rounded(review.luck);
  // Once one word is left there is nothing more to weigh up.
  const openSteps = steps.filter(({ fitting }) => fitting > 1);
  const lastSteps = steps.slice(openSteps.length);
  const slipsAtTheEnd = lastSteps.filter(({ kind }) => kind === "miss" || kind === "wrong-word").length;
  const story = (part: Review["steps"]): JSX.Element => (
    <ol class="story">
      {part.map((step, at) => (
        <StoryStep key={at} step={step} game={game} />
      ))}
    </ol>
  );

  return (
    <Dialog title={text.title(game.answer ?? "")} onClose={onClose}>
      <p class="verdict-line">{againstPar(game, review)}</p>
      <dl class="measures">
        {skill !== null && <Measure name={text.skill} value={`${skill}`} about={text.aboutSkill(review.risked)} />}
        {skill !== null && <Measure name={text.luck} value={text.signed(luck)} about={text.aboutLuck(luck)} />}
        <Measure name={text.par} value={`${par}`} about={text.aboutPar(game.misses)} />
      </dl>
      {skill !== null && steps.some(({ kind }) => kind === "clue") && <p class="note">{text.hadClue}</p>}

      {openSteps.length > 0 && <h3>{text.story}</h3>}
      {openSteps.length > 0 && story(openSteps)}
      {lastSteps.length > 0 && (
        <details>
          <summary>
            {isCommonWord ? text.oneWordLeft : text.noCommonWordLeft}{" "}
            {slipsAtTheEnd > 0 && text.missesAfter(slipsAtTheEnd)}
          </summary>
          {story(lastSteps)}
        </details>
      )}

      <h3>{text.safestWay}</h3>
      <ol class="par-keys" lang={game.language}>
        {parKeys.map(({ key, isHit }) => (
          <li key={key} class={isHit ? "played hit" : "played miss"}>
            <span aria-hidden="true">{key}</span>
            <span class="unseen">{text.played(key, isHit)}</span>
          </li>
        ))}
      </ol>
      <p class="note">
        {text.aboutDictionary}{" "}
        <a href={`${location.origin}/dictionaries/credits.txt`} target="_blank" rel="noreferrer">
          {text.credits}
        </a>
      </p>
    </Dialog>
  );
}

function Measure({ name, value, about }: { name: string; value: string; about: string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd class="value">{value}</dd>
      <dd class="note">{about}</dd>
    </div>
  );
}
