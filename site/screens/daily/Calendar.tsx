import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { records } from "../../session/browser.ts";
import { addMonths, firstDayOfWeek, monthOf, today, weeksOf } from "../../session/calendar.ts";
import { dailyKey } from "../../session/plan.ts";
import type { GameRecord } from "../../session/records.ts";
import { language, text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import "./daily.css";

const SIGNS = { won: "✓", lost: "✗", unplayed: "", earlier: "‹", later: "›" };

/** A month of daily words, each of which can be played or looked at again. */
export function Calendar({ shownDate, onClose }: DialogProps & { shownDate: string }): JSX.Element {
  const [month, setMonth] = useState(monthOf(shownDate));
  const now = today();
  const weeks = weeksOf(month, firstDayOfWeek(language.value.locale));
  const byId = new Map(records.read().map((record) => [record.id, record]));
  const isLatest = month >= monthOf(now);

  function cell(date: string): JSX.Element {
    if (monthOf(date) !== month) return <td key={date} />;
    if (date > now) return <td key={date}>{text.explorer.calendar.day(date)}</td>;
    return (
      <td key={date}>
        <Day date={date} record={byId.get(dailyKey(date))} isToday={date === now} onChoose={onClose} />
      </td>
    );
  }

  return (
    <Dialog title={text.explorer.calendar.title} onClose={onClose}>
      <div class="month">
        <button
          type="button"
          class="button"
          aria-label={text.explorer.calendar.earlier}
          onClick={() => setMonth(addMonths(month, -1))}
        >
          {SIGNS.earlier}
        </button>
        <h3 aria-live="polite">{text.explorer.calendar.month(month)}</h3>
        <button
          type="button"
          class="button"
          aria-label={text.explorer.calendar.later}
          aria-disabled={isLatest}
          onClick={() => isLatest || setMonth(addMonths(month, 1))}
        >
          {SIGNS.later}
        </button>
      </div>
      <table class="calendar">
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                {text.explorer.calendar.weekday(date)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cell)}</tr>
          ))}
        </tbody>
      </table>
      <p class="note">{text.explorer.calendar.note}</p>
    </Dialog>
  );
}

interface DayProps {
  date: string;
  record: GameRecord | undefined;
  isToday: boolean;
  onChoose(): void;
}

function Day({ date, record, isToday, onChoose }: DayProps): JSX.Element {
  const result = record ? (record.won ? "won" : "lost") : "unplayed";
  return (
    <a
      href={`/daily?date=${date}`}
      class={record?.late ? `${result} late` : result}
      aria-label={text.explorer.calendar.results[result](date, record?.late === true)}
      aria-current={isToday && "date"}
      onClick={onChoose}
    >
      {text.explorer.calendar.day(date)}
      <small>{SIGNS[result]}</small>
    </a>
  );
}
