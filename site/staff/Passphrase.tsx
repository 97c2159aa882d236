import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../text/create.ts";
import { Alert } from "../ui/Alert.tsx";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import type { Requester } from "../ui/use-request.ts";
import "./passphrase.css";
import { tryPassphrase } from "./staff-key.ts";

/** Asks for the staff passphrase when a request is refused for want of it, and then makes that request again. */
export function Passphrase({ request }: { request: Requester }): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const { problem } = request;
  useLayoutEffect(() => {
    if (problem?.reason === "no_staff_key" || problem?.reason === "wrong_staff_key") setAsking(true);
  }, [problem]);
  return isAsking ? <Asking request={request} onClose={() => setAsking(false)} /> : null;
}

function Asking({ request, onClose }: DialogProps & { request: Requester }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [hasTried, setHasTried] = useState(false);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [request.problem]);

  function submit(event: Event): void {
    event.preventDefault();
    if (request.isBusy) return;
    tryPassphrase(field.current?.value ?? "");
    setHasTried(true);
    request.runAgain();
  }

  return (
    <Dialog title={text.staff.title} onClose={onClose}>
      <form class="passphrase" onSubmit={submit}>
        <p>{text.staff.about}</p>
        <label>
          {text.staff.label}
          {/* Hidden, since this screen may be on the classroom's wall. */}
          <input ref={field} type="password" required autocomplete="current-password" />
        </label>
        <Alert>{hasTried ? request.error : undefined}</Alert>
        <button type="submit" class="button primary" aria-disabled={request.isBusy}>
          {text.staff.goOn}
        </button>
      </form>
    </Dialog>
  );
}
