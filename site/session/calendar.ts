import { DAY } from "../../core/base/time.ts";

/** The player's own date, as YYYY-MM-DD. */
export function today(): string {
  return localDateAt(Date.now());
}

export function localDateAt(time: number | string): string {
  const now = new Date(time);
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** Counted in UTC, where no day is longer or shorter than another. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

/** A month is named by its first day. */
export function monthOf(date: string): string {
  return `${date.slice(0, -2)}01`;
}

export function addMonths(month: string, months: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 10);
}

/** The weeks that a month touches. `firstDay` is 1 for Monday and 7 for Sunday. */
export function weeksOf(month: string, firstDay = 1): string[][] {
  const daysIntoWeek = (new Date(month).getUTCDay() + 7 - firstDay) % 7;
  const weeks: string[][] = [];
  for (let start = addDays(month, -daysIntoWeek); start < addMonths(month, 1); start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)));
  }
  return weeks;
}

/** Older browsers have this as a property, and Firefox not at all. */
export function firstDayOfWeek(locale: string): number | undefined {
  type Week = { firstDay: number };
  const known: object & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(locale);
  return (known.getWeekInfo?.() ?? known.weekInfo)?.firstDay;
}
