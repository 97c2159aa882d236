import { useEffect, useRef, useState } from "preact/hooks";
import { records, savedGames } from "../../session/browser.ts";
import { addDays, today } from "../../session/calendar.ts";
import { dateToShow, isJustFinished, unfinishedDate } from "../../session/daily.ts";
import { dateOf } from "../../session/records.ts";

const DATE_CHECK_INTERVAL = 10_000;

interface Day {
  /** The date whose word is on show. */
  date: string;
  /** Turns to today's word from yesterday's, or back to yesterday's while that is unfinished. */
  turn?(): void;
}

export function useDaily(): Day {
  const [choice, setChoice] = useState<{ date: string; madeOn: string }>();
  const [, setTime] = useState(0);
  const lastShown = useRef<string>(undefined);
  useEffect(() => {
    const tick = (): void => setTime(Math.random());
    const timer = setInterval(tick, DATE_CHECK_INTERVAL);
    function onReturn(): void {
      lastShown.current = undefined;
      tick();
    }
    addEventListener("visibilitychange", onReturn, true);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", onReturn, true);
    };
  }, []);

  const now = today();
  const yesterday = addDays(now, -1);
  const [games, results] = [savedGames.read(), records.read()];
  const result = results.find(({ id }) => dateOf(id) === yesterday);
  // An open board is not swapped under the player's eyes, even with no move yet: a word may be half typed.
  const staysOnShow = lastShown.current === yesterday && (!result || isJustFinished(result.at, Date.now()));
  const usualDate = staysOnShow ? yesterday : dateToShow(now, Date.now(), games, results);
  const date = choice?.madeOn === now ? choice.date : usualDate;
  lastShown.current = date;

  const other = date === now ? unfinishedDate(now, games, results) : now;
  return { date, turn: other ? () => setChoice({ date: other, madeOn: now }) : undefined };
}
