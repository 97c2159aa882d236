import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../../core/contract/replies.ts";
import { today } from "../daily/calendar.ts";
import { unfinishedDate } from "../daily/daily.ts";
import { focusMain } from "../navigation.ts";
import { records, savedGames } from "../state/browser.ts";
import type { Plan } from "../state/plan.ts";
import type { ShownGame } from "../state/steps.ts";
import { figuresOf, inOrder, runsIn } from "../stats/figures.ts";
import { text as playText } from "../text/play.ts";
import { text } from "../text/review.ts";
import { type Tile, Tiles } from "../ui/Tiles.tsx";
import "./afterwards.css";
import { ReviewDialog } from "./ReviewDialog.tsx";
import { missesBeforeClue } from "./shared-result.ts";
import { type Reviewing, useReview } from "./use-review.ts";
import { againstPar } from "./verdicts.ts";

const UNKNOWN = "–";

interface Props {
  plan: Plan;
  saved: ShownGame;
  /** The keys, which stay until this has loaded. */
  children?: ComponentChildren;
}

/** What takes the place of the keys once a game is over: the streak, the result against par, and the ways on. */
export function Afterwards({ plan, saved }: Props): JSX.Element {
  const { view } = saved;
  const reviewing = useReview(saved);
  const [isOpen, setOpen] = useState(false);
  const review = reviewing.state === "ready" ? reviewing.review : undefined;
  const figures: Tile[] = [
    [text.par, review?.par ?? UNKNOWN],
    [text.skill, review?.skill ?? UNKNOWN],
  ];

  function retry(): void {
    if (reviewing.state === "failed") reviewing.retry();
    focusMain();
  }

  return (
    <section class={`afterwards ${view.mode}`} aria-label={text.howYouDid}>
      <Tiles tiles={[...streakTiles(saved), ...(reviewing.state === "none" ? [] : figures)]} />
      {view.mode === "evil" ? <Dodged game={view} /> : <p role="status">{captionFor(view, reviewing)}</p>}
      <div class="row even">
        {reviewing.state === "failed" && (
          <button type="button" class="button" onClick={retry}>
            {playText.tryAgain}
          </button>
        )}
        {(review || reviewing.state === "loading") && (
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {text.open}
          </button>
        )}
        {plan.kind === "challenge" && (
          <a class="button" href="/create#challenge">
            {text.challengeBack}
          </a>
        )}
      </div>
      {isOpen && review && <ReviewDialog game={view} review={review} onClose={() => setOpen(false)} />}
    </section>
  );
}

/** The streak that this game counts for. A loss shows the run that it has ended, if that was worth the name. */
function streakTiles({ id, view }: ShownGame): Tile[] {
  const ordered = inOrder(records.read());
  const place = ordered.findIndex((record) => record.id === id);
  if (view.daily && id.startsWith("daily:") && !ordered[place]?.late) {
    return [
      [text.dailyStreak, figuresOf(ordered, today(), unfinishedDate(today(), savedGames.read(), ordered)).streak],
    ];
  }
  const runs = runsIn(ordered);
  const [before = 0, run = 0] = [runs[place - 1], runs[place]];
  return [run === 0 && before > 1 ? [text.runEnded, before] : [text.run, run]];
}

function captionFor(view: GameView, reviewing: Reviewing): string {
  if (reviewing.state === "loading") return "";
  if (reviewing.state === "failed") return text.notLoaded;
  if (reviewing.state === "none") return text.none[reviewing.why];
  const verdict = againstPar(view, reviewing.review);
  const misses = view.daily ? missesBeforeClue(view) : undefined;
  return misses === undefined ? verdict : `${verdict} ${text.clueUsed(misses)}`;
}

function Dodged({ game: { dodged = [], language } }: { game: GameView }): JSX.Element {
  if (dodged.length === 0) return <p>{text.evil.neverDodged}</p>;
  return (
    <div class="dodged">
      <p>{text.evil.dodged}</p>
      <ul>
        {dodged.map(({ word, guess }) => (
          <li key={word}>
            <span class="unseen">{text.evil.slip(word, guess)}</span>
            <bdi lang={language} aria-hidden="true">
              {Array.from(word, (letter, at) => (letter === guess ? <mark key={at}>{letter}</mark> : letter))}
            </bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
