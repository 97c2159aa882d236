/** In milliseconds. */
export const DAY = 86_400_000;

/** Whether this is YYYY-MM-DD, and a day that exists: the parser alone would take 30 February for 2 March. */
export function isRealDate(date: string): boolean {
  return new Date(date).toJSON()?.slice(0, 10) === date;
}
