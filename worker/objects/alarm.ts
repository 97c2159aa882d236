import { quotaRenewalAfter } from "../../core/base/time.ts";

/** Allows for clocks that differ. */
const AFTER_MIDNIGHT = 5 * 60_000;

/** The next moment with fresh daily quotas. With them spent, an alarm could neither do its work nor set another. */
export function safeAlarmAfter(time: number): number {
  return quotaRenewalAfter(time) + AFTER_MIDNIGHT;
}

/** For an alarm's work. The runtime would give up after six failures, so a failure sets another alarm. */
export async function untilDone(storage: DurableObjectStorage, task: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch {
    console.error(`${task} failed, and will be tried again after 00:00 UTC.`);
    await storage.setAlarm(safeAlarmAfter(Date.now()));
  }
}
