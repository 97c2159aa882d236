import { DAY } from "../../core/contract/date.ts";

/** The player's own date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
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

/** The weeks that a month touches, each from Monday to Sunday. */
export function weeksOf(month: string): string[][] {
  const daysSinceMonday = (new Date(month).getUTCDay() + 6) % 7;
  const weeks: string[][] = [];
  for (let monday = addDays(month, -daysSinceMonday); monday < addMonths(month, 1); monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(monday, day)));
  }
  return weeks;
}
