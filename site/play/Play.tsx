import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { isSharedId } from "../../core/lists/ids.ts";
import { today } from "../daily/calendar.ts";
import { useTitle } from "../navigation.ts";
import { settings } from "../settings.ts";
import { Icon } from "../ui/Icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { progressOf } from "./dealer.ts";
import { Failure } from "./Failure.tsx";
import { Table } from "./GameScreen.tsx";
import { planFor } from "./plan.ts";
import { Session } from "./session.ts";
import { headingFor } from "./wording.ts";

const Chooser = lazy(async () => (await import("../chooser/Chooser.tsx")).Chooser);

const DATE_CHECK_INTERVAL = 10_000;

export function Play({ address }: { address: URL }): JSX.Element {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [isChoosing, setChoosing] = useState(false);
  const date = useToday();
  const [playedDate, setPlayedDate] = useState(date);

  const plan = useMemo(() => planFor(address, playedDate), [address, playedDate]);
  const session = useMemo(() => Session.for(plan), [plan.key]);
  useLayoutEffect(() => session.open(redraw), [session]);
  const { seat, failure, trouble } = session;

  // Midnight never takes away a daily word that is half solved.
  const isOverdue = date !== playedDate;
  useLayoutEffect(() => {
    const isUnderWay = plan.kind === "daily" && seat?.game.status === "playing" && seat.game.guessCount > 0;
    if (!isUnderWay) setPlayedDate(date);
  }, [date, address]);

  const heading = seat && headingFor(plan, seat.game);
  const progress = seat && progressOf(plan, seat);
  useTitle(heading?.title);
  const isGentle = plan.kind === "lesson" || plan.kind === "challenge" || isSharedId(plan.options.list ?? "");
  const { picture = isGentle ? "balloons" : "gallows", alphabetical = false } = settings.read();

  return (
    <div class="game">
      <div class="heading">
        <h1>
          {heading ? (
            <button type="button" class="plain" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
              <bdi>{heading.title}</bdi> <span>{heading.detail}</span>
              <Icon name="down" />
            </button>
          ) : (
            <span class="unseen">Hangword</span>
          )}
        </h1>
        {progress && (
          <p>
            Word {progress.position} of {progress.size}
          </p>
        )}
        {plan.kind === "daily" && seat?.game.answer && !isOverdue && <p>Done! A new word comes at midnight.</p>}
        {seat && isOverdue && plan.kind === "daily" && (
          <button type="button" class="link" onClick={() => setPlayedDate(date)}>
            Play today’s word
          </button>
        )}
      </div>
      {seat && <Table key={plan.key} session={session} seat={seat} picture={picture} alphabetical={alphabetical} />}
      {failure && (
        <Failure error={failure} onRetry={() => session.do({ type: "resume" })} onChoose={() => setChoosing(true)} />
      )}
      {!seat && !failure && (
        <p class="failure" role="status">
          <span class="waiting">{trouble?.replace("…", "")}</span>
        </p>
      )}
      {isChoosing && (
        <Chooser
          address={address}
          plan={plan}
          looks={{ picture, alphabetical }}
          onLooks={redraw}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}

/** Timers sleep in a hidden tab, so the date is also checked when the tab returns. */
function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const check = (): void => setDate(today());
    const timer = setInterval(check, DATE_CHECK_INTERVAL);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, []);
  return date;
}
