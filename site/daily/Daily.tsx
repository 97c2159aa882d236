import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRealDate } from "../../core/contract/date.ts";
import { focusMain } from "../navigation.ts";
import type { Occasion } from "../play/occasion.ts";
import { controllers, records, savedGames } from "../state/browser.ts";
import { dailyKey } from "../state/plan.ts";
import { dateOf } from "../stats/records.ts";
import { text } from "../text/dialogs.ts";
import { Calendar } from "./Calendar.tsx";
import { today } from "./calendar.ts";
import { isClueDue, isPlayedLate } from "./daily.ts";
import { useDaily } from "./use-daily.ts";

interface Props {
  address: URL;
  draw(occasion: Occasion): JSX.Element;
}

/** Works out which day's word is wanted, and has the ordinary game drawn for it. */
export function Daily({ address, draw }: Props): JSX.Element {
  const date = address.searchParams.get("date");
  return date === null ? <DueDay draw={draw} /> : <ChosenDay date={date} draw={draw} />;
}

function DueDay({ draw }: Pick<Props, "draw">): JSX.Element {
  const { date, isToday, turn } = useDaily();
  const isDone = records.read().some(({ id }) => dateOf(id) === date);

  function turnToOtherDay(): void {
    turn?.();
    focusMain();
  }

  const note = (
    <>
      {isDone && isToday && <p>{text.daily.done}</p>}
      {turn && (
        <button type="button" class="link" onClick={turnToOtherDay}>
          {isToday ? text.daily.finishYesterdays : text.daily.playTodays}
        </button>
      )}
      <DayLinks date={date} />
    </>
  );
  return draw({ date, note });
}

function ChosenDay({ date, draw }: Pick<Props, "draw"> & { date: string }): JSX.Element {
  const isDate = /^\d{4}-/.test(date) && isRealDate(date);
  // The server would deal a day that has begun anywhere, but hers has not.
  if (!isDate || date > today()) {
    return (
      <div class="no-board no-day">
        <h1>{isDate ? text.daily.notYet(date) : text.daily.notADate}</h1>
        <a class="button primary" href="/daily">
          {text.daily.playTodays}
        </a>
        <DayLinks date={today()} isCalendarOnly />
      </div>
    );
  }

  const isLate = isPlayedLate(date, today(), savedGames.read(), records.read());
  const note = (
    <>
      {isLate && <p>{text.daily.late}</p>}
      <DayLinks date={date} />
    </>
  );
  return draw({ date, isLate: isLate || undefined, note });
}

/** The calendar, and the clue once it is due. */
function DayLinks({ date, isCalendarOnly }: { date: string; isCalendarOnly?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const controller = controllers.for(dailyKey(date));
  const view = controller.state().saved?.view;
  const offersClue = !isCalendarOnly && view?.status === "playing" && view.hasClue && !view.clue && isClueDue(view);

  function showClue(): void {
    controller.play({ type: "hint", kind: "clue" });
    focusMain();
  }

  return (
    <>
      <button type="button" class="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.calendar.title}
      </button>
      {offersClue && (
        <button type="button" class="link offer" onClick={showClue}>
          {text.daily.clueIsOpen}
        </button>
      )}
      {isOpen && <Calendar shownDate={date} onClose={() => setOpen(false)} />}
    </>
  );
}
