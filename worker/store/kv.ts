import type { StorageCause } from "../../core/base/reasons.ts";
import { Refusal } from "../../core/base/refusal.ts";

// KV's failures, as refusals that name their cause.

export async function reading<Value>(read: () => Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw new Refusal({ reason: "read_failed", cause: causeOf(error) });
  }
}

export async function writing(change: () => Promise<void>): Promise<void> {
  try {
    await change();
  } catch (error) {
    throw new Refusal({ reason: "write_failed", cause: causeOf(error) });
  }
}

function causeOf(kvError: unknown): StorageCause {
  const message = String(kvError);
  if (/quota|limit exceeded/i.test(message)) return "quota";
  return /\b429\b/.test(message) ? "busy" : "down";
}
