import { Refusal } from "../contract/refusal.ts";
import { ROUNDS, type Scramble, shuffled } from "./shuffle.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The date changes first at UTC+14, in the Line Islands. */
const EARLIEST_ZONE = 14 * HOUR;
const DAYS_BEFORE_A_REPEAT = 365;
/** Enough for halves of 10 bits, and so for a million words. */
const VALUES_A_ROUND = 1024;

/** Secret, repeatable random numbers: the same label gives the same ones. */
export type Noise = (label: string, count: number) => Promise<Uint16Array>;

/**
 * Which word of a list belongs to a date. Days walk through a secret order of the list. Past dates can be
 * replayed, so each pass is shuffled anew, but only within blocks short enough that no word returns within a year.
 */
export async function dailyIndex(date: string, now: number, size: number, noise: Noise): Promise<number> {
  const start = Date.parse(date);
  if (start > now + EARLIEST_ZONE) throw new Refusal({ reason: "future_date", date });

  const pass = Math.floor(start / DAY / size);
  const day = start / DAY - pass * size;
  const blockSize = Math.max(1, size - DAYS_BEFORE_A_REPEAT + 1);
  const blockStart = day - (day % blockSize);

  const withinBlock = await scrambleFrom(noise, `${size}/${pass}/${blockStart}`);
  const place = blockStart + shuffled(day - blockStart, Math.min(blockSize, size - blockStart), withinBlock);
  return shuffled(place, size, await scrambleFrom(noise, `${size}`));
}

async function scrambleFrom(noise: Noise, label: string): Promise<Scramble> {
  const table = await noise(label, ROUNDS * VALUES_A_ROUND);
  return (round, value) => table[round * VALUES_A_ROUND + value] ?? 0;
}
