import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../core/contract/replies.ts";
import { focusMain } from "../../platform/navigation.ts";
import { records, savedGames } from "../../session/browser.ts";
import { unfinishedDate } from "../../session/daily.ts";
import { figuresOf, inOrder, runsIn } from "../../session/figures.ts";
import type { Plan } from "../../session/plan.ts";
import { dateOf } from "../../session/records.ts";
import type { ShownGame } from "../../session/steps.ts";
import { text } from "../../text/text.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { type Tile, Tiles } from "../../ui/Tiles.tsx";
import { viewFor } from "../views.ts";
import { missesBeforeClue, sharedResult } from "./shared-result.ts";
import "./afterwards.css";
import type { Casing } from "../wording.ts";
import { ReviewDialog } from "./ReviewDialog.tsx";
import { type Reviewing, useReview } from "./use-review.ts";
import { againstPar, turningPointOf } from "./verdicts.ts";

const UNKNOWN = "–";

interface Props {
  plan: Plan;
  saved: ShownGame;
  cased: Casing;
  /** The keys, which stay until this has loaded. */
  children?: JSX.Element;
}

/** What takes the place of the keys once a game is over: the streak, the result against par, and the ways on. */
export function Afterwards({ plan, saved, cased }: Props): JSX.Element {
  const { view } = saved;
  const { Afterword, hasReview } = viewFor(view);
  const reviewing = useReview(saved, hasReview);
  const [isOpen, setOpen] = useState(false);
  const review = reviewing.state === "ready" ? reviewing.review : undefined;
  const figures: Tile[] = [
    [text.explorer.review.parMisses, review?.par ?? UNKNOWN],
    [text.explorer.review.skill, review?.skill ?? UNKNOWN],
  ];

  function retry(): void {
    if (reviewing.state === "failed") reviewing.retry();
    focusMain();
  }

  return (
    <section class={`afterwards ${view.mode}`} aria-label={text.explorer.review.howYouDid}>
      <Tiles tiles={[streakTile(saved), ...(reviewing.state === "none" ? [] : figures)]} />
      {Afterword ? <Afterword game={view} cased={cased} /> : <p role="status">{captionFor(view, reviewing, cased)}</p>}
      <div class="row even">
        {reviewing.state === "failed" && (
          <button type="button" class="button" onClick={retry}>
            {text.player.tryAgain}
          </button>
        )}
        {(review || reviewing.state === "loading") && (
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {text.explorer.review.open}
          </button>
        )}
        {plan.kind === "challenge" && (
          <a class="button" href="/create#challenge">
            {text.explorer.review.challengeBack}
          </a>
        )}
      </div>
      {isOpen && review && <ReviewDialog game={view} review={review} cased={cased} onClose={() => setOpen(false)} />}
    </section>
  );
}

/** The streak that this game made. After a loss: the run that it ended, or with none, something better than a nought. */
function streakTile({ id }: ShownGame): Tile {
  const ordered = inOrder(records.read());
  const place = ordered.findIndex((record) => record.id === id);
  const date = dateOf(id);
  if (date && !ordered[place]?.late) {
    return [text.explorer.review.dailyStreak, streakOn(date)];
  }
  const runs = runsIn(ordered);
  const [before = 0, run = 0] = [runs[place - 1], runs[place]];
  if (run > 0) return [text.explorer.review.run, run];
  return before > 1 ? [text.explorer.review.runEnded, before] : [text.explorer.review.played, ordered.length];
}

function streakOn(date: string): number {
  return figuresOf(records.read(), date, unfinishedDate(date, savedGames.read(), records.read())).streak;
}

function captionFor(view: Game, reviewing: Reviewing, cased: Casing): string {
  if (reviewing.state === "loading") return "";
  if (reviewing.state === "failed") return text.explorer.review.notLoaded;
  if (reviewing.state === "none") return text.explorer.review.none[reviewing.why];
  const { review } = reviewing;
  const misses = view.daily ? missesBeforeClue(view) : undefined;
  const turn = turningPointOf(review)?.odds;
  const remark =
    misses === undefined
      ? turn && text.explorer.review.betterBet(cased(turn.safest.key), cased(turn.played.key))
      : text.explorer.review.clueUsed(misses);
  return [againstPar(view, review), remark].join(" ").trim();
}

/** For a daily word or a challenge. Its link opens the same word, unplayed. */
export function ShareResult({ saved: { id, view } }: { saved: ShownGame }): JSX.Element {
  const isOnTime = !records.read().find((known) => known.id === id)?.late;
  const streak = view.daily && isOnTime ? streakOn(view.daily) : 0;
  const value = sharedResult(view, view.daily ? `${location.origin}/daily?date=${view.daily}` : location.href, streak);
  const { share, send } = text.explorer.result;
  return <CopyButton label={view.daily ? share : send} value={value} shares isPrimary />;
}
