import type { JSX } from "preact";
import type { Game } from "../../../core/contract/replies.ts";
import type { Review } from "../../../core/games/review/review.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { type Tile, Tiles } from "../../ui/Tiles.tsx";
import { answerIn, type Casing } from "../wording.ts";
import { StoryStep } from "./StoryStep.tsx";
import { againstPar, turningPointOf } from "./verdicts.ts";
import "./review.css";

interface Props extends DialogProps {
  game: Game;
  review: Review;
  cased: Casing;
}

/** The figures, and then the story of the game, a guess at a time. */
export function ReviewDialog({ game, review, cased, onClose }: Props): JSX.Element {
  const { steps, skill, par, parKeys, account } = review;
  const parTile: Tile = [text.explorer.review.parMisses, par];
  const turningPoint = turningPointOf(review);
  // Once one word is left there is nothing more to weigh up.
  const openSteps = steps.filter(({ fitting }) => fitting > 1);
  const lastSteps = steps.slice(openSteps.length);
  const missesAtTheEnd = lastSteps.filter(({ kind }) => kind === "miss" || kind === "wrong-word").length;
  const story = (part: Review["steps"]): JSX.Element => (
    <ol class="story">
      {part.map((step, at) => (
        <StoryStep key={at} step={step} game={game} cased={cased} />
      ))}
    </ol>
  );

  return (
    <Dialog title={text.explorer.review.title(answerIn(game, cased))} onClose={onClose}>
      <p class="verdict-line">{againstPar(game, review)}</p>
      <Tiles tiles={skill === null ? [parTile] : [[text.explorer.review.skill, skill], parTile]} />
      {skill !== null && <Misses review={review} total={game.misses} />}
      {account.luck < 0 && steps.some(({ kind }) => kind === "clue") && (
        <p class="note">{text.explorer.review.hadClue}</p>
      )}
      {turningPoint && (
        <section class="turning-point">
          <h3>{text.explorer.review.turningPoint}</h3>
          {story([turningPoint])}
        </section>
      )}

      {openSteps.length > 0 && <h3>{text.explorer.review.story}</h3>}
      {openSteps.length > 0 && story(openSteps)}
      {lastSteps.length > 0 && (
        <details>
          <summary>
            {text.explorer.review.oneWordLeft} {missesAtTheEnd > 0 && text.explorer.review.missesAfter(missesAtTheEnd)}
          </summary>
          {story(lastSteps)}
        </details>
      )}

      <h3>{text.explorer.review.safestWay}</h3>
      <ol class="par-keys" dir={game.direction} lang={game.language}>
        {parKeys.map(({ key, isHit }) => (
          <li key={key} class={isHit ? "played hit" : "played miss"}>
            <span aria-hidden="true">{cased(key)}</span>
            <span class="unseen">{text.explorer.review.letter(key, isHit)}</span>
          </li>
        ))}
      </ol>
      <details>
        <summary>{text.explorer.review.meanings.title}</summary>
        {[
          text.explorer.review.meanings.safest,
          text.explorer.review.meanings.skill,
          text.explorer.review.meanings.luck,
          text.explorer.review.meanings.par,
        ].map((meaning) => (
          <p key={meaning} class="meaning">
            {meaning}
          </p>
        ))}
      </details>
      <p class="note">
        {text.explorer.review.aboutDictionary}{" "}
        <a href={`${location.origin}/dictionaries/credits.txt`} target="_blank" rel="noreferrer">
          {text.explorer.review.credits}
        </a>
      </p>
    </Dialog>
  );
}

/** A sum that a player can check. */
function Misses({ review: { par, account }, total }: { review: Review; total: number }): JSX.Element {
  const parts: [label: string, misses: number][] = [
    [text.explorer.review.account.risk, account.risk],
    [account.luck < 0 ? text.explorer.review.account.goodLuck : text.explorer.review.account.badLuck, account.luck],
    [text.explorer.review.account.wordsAndHints, account.wordsAndHints],
  ];
  const rows = [
    [account.par === par ? text.explorer.review.parMisses : text.explorer.review.account.parSoFar, account.par],
    ...parts
      .filter(([, misses]) => misses !== 0)
      .map(([label, misses]) => [label, text.explorer.review.signed(misses)]),
    [text.explorer.review.account.total, total],
  ];
  return (
    <dl class="account">
      {rows.map(([label, misses]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{misses}</dd>
        </div>
      ))}
    </dl>
  );
}
