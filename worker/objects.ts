import type { RefusalParams, StorageCause } from "../core/base/reasons.ts";
import { Refusal } from "../core/base/refusal.ts";
import { delayAfter, quotaRenewalAfter } from "../core/base/time.ts";

// What every Durable Object needs: a way to be called, a way to refuse, and an alarm that does not give up.

/** A deploy restarts every object, and each is back within moments. */
const MOST_TRIES = 3;
const FIRST_DELAY = 100;
/** Allows for clocks that differ. */
const AFTER_MIDNIGHT = 5 * 60_000;

type PlatformError = Error & { retryable?: boolean; overloaded?: boolean };

/** Calls a Durable Object. `call` must get its own stub, since one that has failed stays broken. */
export async function reach<Result>(
  call: () => Promise<Result>,
  refusalFor: (cause: StorageCause) => Refusal,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await call();
    } catch (error) {
      const cause = causeOf(error as PlatformError);
      if (!cause) throw error;
      if (cause !== "down" || tries === MOST_TRIES) throw refusalFor(cause);
      await scheduler.wait(delayAfter(tries, FIRST_DELAY));
    }
  }
}

/** Undefined for a fault of our own. */
function causeOf({ message, overloaded, retryable }: PlatformError): StorageCause | undefined {
  if (/exceeded allowed|quota/i.test(message)) return "quota";
  if (overloaded) return "busy";
  return retryable ? "down" : undefined;
}

/** An error that is thrown from an object to the Worker loses its class, so a refusal crosses as a value. */
export type Answer<Value> = { value: Value } | { refusal: RefusalParams };

export async function answerOf<Value>(work: () => Value | Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.params };
    throw error;
  }
}

export function valueIn<Value>(answer: Answer<Value>): Value {
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  return answer.value;
}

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
