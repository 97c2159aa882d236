import type { RefusalParams } from "../../core/base/reasons.ts";
import { Refusal } from "../../core/base/refusal.ts";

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
