import { ROUNDS, type Scramble, shuffled } from "../base/chance.ts";
import { Refusal } from "../base/refusal.ts";
import { DAY } from "../base/time.ts";

const HOUR = 3_600_000;

/** The date changes first at UTC+14, in the Line Islands. */
const EARLIEST_ZONE = 14 * HOUR;
const DAYS_BEFORE_A_REPEAT = 365;
/** Enough for halves of 10 bits, and so for a million words. */
const VALUES_A_ROUND = 1024;

/** Short lists are mixed further from this day on. Earlier dates keep the words that they had. */
const FIRST_MIXED_DAY = Date.parse("2027-01-01") / DAY;

/** From this day on, the default list gives only words that are neither a gift nor hopeless. */
const FIRST_FAIR_DAY = Date.parse("2027-02-01");

/** Secret, repeatable random numbers: the same label gives the same ones. */
export type Noise = (label: string, count: number) => Promise<Uint16Array>;

/**
 * Which word of a list belongs to a date. Days walk through a secret order of the list. Past dates can be
 * replayed, so each pass is shuffled anew, but only within blocks short enough that no word returns within a year.
 */
export async function dailyIndex(
  date: string,
  now: number,
  size: number,
  noise: Noise,
  fairPlaces?: () => number[],
): Promise<number> {
  const start = Date.parse(date);
  if (start > now + EARLIEST_ZONE) throw new Refusal({ reason: "future_date", date });
  if (start < FIRST_FAIR_DAY || !fairPlaces) return indexOn(start, size, noise);

  // The year before the change must not come back either.
  const tables = new Map<string, ReturnType<Noise>>();
  const once: Noise = (label, count) =>
    tables.get(label) ?? (tables.set(label, noise(label, count)).get(label) as ReturnType<Noise>);
  const lastYear = new Set<number>();
  for (let days = 1; days <= DAYS_BEFORE_A_REPEAT; days++)
    lastYear.add(await indexOn(FIRST_FAIR_DAY - days * DAY, size, once));
  const pool = fairPlaces().filter((place) => !lastYear.has(place));
  // An operator's own words may have too few of them.
  return pool.length > DAYS_BEFORE_A_REPEAT
    ? (pool[await indexOn(start, pool.length, noise)] as number)
    : indexOn(start, size, noise);
}

async function indexOn(start: number, size: number, noise: Noise): Promise<number> {
  const pass = Math.floor(start / DAY / size);
  const day = await mixedDay(start / DAY - pass * size, pass, size, noise);
  const blockSize = Math.max(1, size - DAYS_BEFORE_A_REPEAT + 1);
  const blockStart = day - (day % blockSize);

  const withinBlock = await scrambleFrom(noise, `${size}/${pass}/${blockStart}`);
  const place = blockStart + shuffled(day - blockStart, Math.min(blockSize, size - blockStart), withinBlock);
  return shuffled(place, size, await scrambleFrom(noise, `${size}`));
}

/**
 * A list of a year or less has blocks of one, and would repeat in the same order. So each half of a pass is shuffled.
 * By halves, a word does not return at once; but a pass of three days has too few for that.
 */
async function mixedDay(day: number, pass: number, size: number, noise: Noise): Promise<number> {
  const firstMixed = FIRST_MIXED_DAY - pass * size;
  if (size > DAYS_BEFORE_A_REPEAT || day < firstMixed) return day;
  const half = size > 3 ? Math.ceil(size / 2) : size;
  const from = Math.max(firstMixed, day < half ? 0 : half);
  const until = day < half ? half : size;
  return from + shuffled(day - from, until - from, await scrambleFrom(noise, `${size}/${pass}/mixed/${from}`));
}

async function scrambleFrom(noise: Noise, label: string): Promise<Scramble> {
  const table = await noise(label, ROUNDS * VALUES_A_ROUND);
  return (round, value) => table[round * VALUES_A_ROUND + value] ?? 0;
}
