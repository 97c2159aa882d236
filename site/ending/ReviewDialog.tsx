import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import type { Review } from "../../core/game/review/review.ts";
import { text } from "../text/review.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { type Tile, Tiles } from "../ui/Tiles.tsx";
import { StoryStep } from "./StoryStep.tsx";
import { againstPar, rounded, turningPointOf } from "./verdicts.ts";
import "./review.css";

/** The figures, and then the story of the game, a guess at a time. */
export function ReviewDialog({ game, review, onClose }: DialogProps & { game: GameView; review: Review }): JSX.Element {
  const { steps, skill, par, parKeys, isCommonWord } = review;
  const luck = rounded(review.luck);
  const parTile: Tile = [text.parMisses, par];
  const unscoredMisses = game.misses - game.wrongLetters.length;
  const turningPoint = turningPointOf(review);
  // Once one word is left there is nothing more to weigh up.
  const openSteps = steps.filter(({ fitting }) => fitting > 1);
  const lastSteps = steps.slice(openSteps.length);
  const missesAtTheEnd = lastSteps.filter(({ kind }) => kind === "miss" || kind === "wrong-word").length;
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
      <Tiles tiles={skill === null ? [parTile] : [[text.skill, skill], [text.luck, text.signed(luck)], parTile]} />
      <p class="note">
        {skill !== null && text.inShort(luck, rounded(review.risked))}{" "}
        {unscoredMisses > 0 && text.unscored(unscoredMisses)}{" "}
        {luck > 0 && steps.some(({ kind }) => kind === "clue") && text.hadClue}
      </p>
      {turningPoint && (
        <section class="turning-point">
          <h3>{text.turningPoint}</h3>
          {story([turningPoint])}
        </section>
      )}

      {openSteps.length > 0 && <h3>{text.story}</h3>}
      {openSteps.length > 0 && story(openSteps)}
      {lastSteps.length > 0 && (
        <details>
          <summary>
            {isCommonWord ? text.oneWordLeft : text.noCommonWordLeft}{" "}
            {missesAtTheEnd > 0 && text.missesAfter(missesAtTheEnd)}
          </summary>
          {story(lastSteps)}
        </details>
      )}

      <h3>{text.safestWay}</h3>
      <ol class="par-keys" dir={game.direction} lang={game.language}>
        {parKeys.map(({ key, isHit }) => (
          <li key={key} class={isHit ? "played hit" : "played miss"}>
            <span aria-hidden="true">{key}</span>
            <span class="unseen">{text.letter(key, isHit)}</span>
          </li>
        ))}
      </ol>
      <details>
        <summary>{text.meanings.title}</summary>
        {[text.meanings.safest, text.meanings.skill, text.meanings.luck, text.meanings.par].map((meaning) => (
          <p key={meaning} class="meaning">
            {meaning}
          </p>
        ))}
      </details>
      <p class="note">
        {text.aboutDictionary(game.language.startsWith("en"))}{" "}
        <a href={`${location.origin}/dictionaries/credits.txt`} target="_blank" rel="noreferrer">
          {text.credits}
        </a>
      </p>
    </Dialog>
  );
}
