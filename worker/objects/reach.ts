import type { StorageCause } from "../../core/base/reasons.ts";
import type { Refusal } from "../../core/base/refusal.ts";
import { delayAfter } from "../../core/base/time.ts";

/** A deploy restarts every object, and each is back within moments. */
const MOST_TRIES = 3;
const FIRST_DELAY = 100;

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
