import { REASONS, type Reason, type RefusalCode, type RefusalParams } from "./reasons.ts";

/** A foreseen "no": a stable code, the facts behind it, and an English sentence made from them. */
export class Refusal<R extends Reason = Reason> extends Error {
  readonly code: RefusalCode;

  constructor(
    readonly params: RefusalParams<R>,
    wording?: string,
  ) {
    const { code, sentence } = REASONS[params.reason];
    // The compiler cannot see that a reason's facts and its sentence belong together.
    super(wording ?? sentence(params as never));
    this.code = code;
  }
}
