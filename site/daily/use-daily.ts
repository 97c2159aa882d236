import { useEffect, useState } from "preact/hooks";
import { redraw } from "../redraw.ts";
import { records, savedGames } from "../state/browser.ts";
import { today } from "./calendar.ts";
import { dateToShow, unfinishedDate } from "./daily.ts";

const DATE_CHECK_INTERVAL = 10_000;

export interface Daily {
  /** The date whose word is on show. */
  date: string;
  isToday: boolean;
  /** Turns to today's word from yesterday's, or back to yesterday's while that is unfinished. */
  turn?(): void;
}

export function useDaily(isOnShow: boolean): Daily {
  const [choice, setChoice] = useState<{ date: string; madeOn: string }>();
  // Timers sleep in a hidden tab, but the page is drawn anew when it returns.
  useEffect(() => {
    if (!isOnShow) return setChoice(undefined);
    const timer = setInterval(redraw, DATE_CHECK_INTERVAL);
    return () => clearInterval(timer);
  }, [isOnShow]);

  const now = today();
  const [games, results] = [savedGames.read(), records.read()];
  const date = choice?.madeOn === now ? choice.date : dateToShow(now, Date.now(), games, results);
  const other = date === now ? unfinishedDate(now, games, results) : now;
  return { date, isToday: date === now, turn: other ? () => setChoice({ date: other, madeOn: now }) : undefined };
}
