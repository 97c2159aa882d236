import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRealDate } from "../../../core/base/time.ts";
import { focusMain } from "../../platform/navigation.ts";
import { controllers } from "../../session/browser.ts";
import { today } from "../../session/calendar.ts";
import { isClueDue, wouldBeLate } from "../../session/daily.ts";
import type { Plan } from "../../session/plan.ts";
import { dailyKey, dailyPlan } from "../../session/plan.ts";
import { text } from "../../text/dialogs.ts";
import { Calendar } from "./Calendar.tsx";
import { useDaily } from "./use-daily.ts";

interface Props {
  address: URL;
  draw(plan: Plan, note: JSX.Element): JSX.Element;
}

/** Works out which day's word is wanted, and has the ordinary game drawn for it. */
export function Daily({ address, draw }: Props): JSX.Element {
  const due = useDaily();
  const chosen = address.searchParams.get("date");
  const date = chosen ?? due.date;
  const isDate = /^\d{4}-/.test(date) && isRealDate(date);
  // The server would deal a day that has begun anywhere, but hers has not.
  if (!isDate || date > today()) {
    return (
      <div class="no-board no-day">
        <h1>{isDate ? text.daily.notYet(date) : text.daily.notADate}</h1>
        <a class="button primary" href="/daily">
          {text.daily.playTodays}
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
      {record && isToday && <p>{text.daily.done}</p>}
      {isLate && <p>{text.daily.late(date, date.slice(0, 4) !== today().slice(0, 4))}</p>}
      {!chosen && due.turn && (
        <button type="button" class="link" onClick={turnToOtherDay}>
          {isToday ? text.daily.finishYesterdays : text.daily.playTodays}
        </button>
      )}
      {chosen && !isToday && record && (
        <a class="link" href={`/daily?date=${today()}`}>
          {text.daily.playTodays}
        </a>
      )}
      <CalendarLink date={date} />
      {offersClue && (
        <button type="button" class="link offer" onClick={showClue}>
          {text.daily.clueIsOpen}
        </button>
      )}
    </>
  );
  return draw(dailyPlan(date), note);
}

function CalendarLink({ date }: { date: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.calendar.title}
      </button>
      {isOpen && <Calendar shownDate={date} onClose={() => setOpen(false)} />}
    </>
  );
}
