import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusMain, navigate } from "../navigation.ts";
import { lazy } from "../ui/lazy.tsx";
import { progressOf, type Seat } from "./dealer.ts";
import type { Session } from "./session.ts";

const DailyResult = lazy(async () => (await import("../daily/DailyResult.tsx")).DailyResult);
const Summary = lazy(async () => (await import("../lesson/Summary.tsx")).Summary);

/** The way on from a finished game. It takes the guess field's place, and the focus. */
export function Ending({ session, seat }: { session: Session; seat: Seat }): JSX.Element {
  const { plan } = session;
  const [showsSummary, setShowsSummary] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);

  const progress = progressOf(plan, seat);
  const isLastWord = progress && progress.position >= progress.size;

  function playAgain(): void {
    if (plan.kind === "daily" || plan.kind === "challenge") navigate("/");
    else session.do({ type: "next" });
    focusMain();
  }

  return (
    <div class="row ending">
      {plan.kind === "daily" && <DailyResult game={seat.game} />}
      {isLastWord && (
        <button ref={button} type="button" class="button primary" onClick={() => setShowsSummary(true)}>
          See your summary
        </button>
      )}
      <button
        ref={isLastWord ? null : button}
        type="button"
        class={isLastWord || plan.kind === "daily" ? "button" : "button primary"}
        onClick={playAgain}
      >
        {progress && !isLastWord ? "Next word" : "Play again"}
      </button>
      {showsSummary && <Summary plan={plan} seat={seat} onClose={() => setShowsSummary(false)} />}
    </div>
  );
}
