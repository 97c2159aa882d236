/** In milliseconds. */
export const DAY = 86_400_000;

/** Whether this is YYYY-MM-DD, and a day that exists: the parser alone would take 30 February for 2 March. */
export function isRealDate(date: string): boolean {
  return new Date(date).toJSON()?.slice(0, 10) === date;
}

/** Milliseconds to wait after so many failed tries in a row, counted from 1. Each wait is twice the last. */
export function delayAfter(tries: number, first = 500, longest = 8000): number {
  return Math.min(first * 2 ** (tries - 1), longest);
}

/** When Cloudflare's daily quotas next start again, which is at 00:00 UTC. */
export function quotaRenewalAfter(time: number): number {
  return (Math.floor(time / DAY) + 1) * DAY;
}
