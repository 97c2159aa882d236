import type { JSX } from "preact";
import { focusMain } from "../navigation.ts";
import { records } from "../state/browser.ts";
import { dateOf } from "../stats/records.ts";
import { text } from "../text/dialogs.ts";
import { useDaily } from "./use-daily.ts";

export interface DailyWord {
  date: string;
  /** Goes under the game's title. */
  note: JSX.Element;
}

/** Works out which day's word is due, and has the ordinary game drawn for it. */
export function Daily({ draw }: { draw(daily: DailyWord): JSX.Element }): JSX.Element {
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
    </>
  );
  return draw({ date, note });
}
