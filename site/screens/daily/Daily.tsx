import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRealDate } from "../../../core/base/time.ts";
import { Play } from "../../games/Play.tsx";
import { focusMain } from "../../platform/navigation.ts";
import type { RouteTo } from "../../platform/routes.ts";
import { controllers } from "../../session/browser.ts";
import { today } from "../../session/calendar.ts";
import { isClueDue, wouldBeLate } from "../../session/daily.ts";
import { dailyKey, dailyPlan } from "../../session/plan.ts";
import { language, languageName, text } from "../../text/text.ts";
import { Calendar } from "./Calendar.tsx";
import { useDaily } from "./use-daily.ts";

export function Daily({ date }: RouteTo<"daily">): JSX.Element {
  return <Day key={date} chosen={date} />;
}

/** Works out which day's word is wanted, and draws the ordinary game for it. */
function Day({ chosen }: { chosen: string | null }): JSX.Element {
  const due = useDaily();
  const date = chosen ?? due.date;
  const isDate = /^\d{4}-/.test(date) && isRealDate(date);
  // The server would deal a day that has begun anywhere, but hers has not.
  if (!isDate || date > today()) {
    return (
      <div class="no-board no-day">
        <h1>{isDate ? text.explorer.daily.notYet(date) : text.explorer.daily.notADate}</h1>
        <a class="button primary" href="/daily">
          {text.explorer.daily.playTodays}
        </a>
        <CalendarLink date={today()} />
      </div>
    );
  }

  const controller = controllers.for(dailyKey(date));
  const { saved, record } = controller.state();
  const view = saved?.view;
  const isToday = date === today();
  const isLate = record ? record.late : wouldBeLate(date, saved, Date.now());
  const offersClue = !record && view?.hasClue && !view.clue && isClueDue(view);

  function turnToOtherDay(): void {
    due.turn?.();
    focusMain();
  }

  function showClue(): void {
    controller.play({ type: "hint", kind: "clue" });
    focusMain();
  }

  const note = (
    <>
      {view && view.language !== language.value.tag && <p>{languageName(view.language)}</p>}
      {record && isToday && <p>{text.explorer.daily.done}</p>}
      {isLate && <p>{text.explorer.daily.late(date, date.slice(0, 4) !== today().slice(0, 4))}</p>}
      {!chosen && due.turn && (
        <button type="button" class="link" onClick={turnToOtherDay}>
          {isToday ? text.explorer.daily.finishYesterdays : text.explorer.daily.playTodays}
        </button>
      )}
      {chosen && !isToday && record && (
        <a class="link" href={`/daily?date=${today()}`}>
          {text.explorer.daily.playTodays}
        </a>
      )}
      <CalendarLink date={date} />
      {offersClue && (
        <button type="button" class="link offer" onClick={showClue}>
          {text.explorer.daily.clueIsOpen}
        </button>
      )}
    </>
  );
  return (
    <Play
      plan={dailyPlan(date)}
      controller={controller}
      note={note}
      keyboard={Object.fromEntries(new URLSearchParams(location.search))}
    />
  );
}

function CalendarLink({ date }: { date: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.explorer.calendar.title}
      </button>
      {isOpen && <Calendar shownDate={date} onClose={() => setOpen(false)} />}
    </>
  );
}
