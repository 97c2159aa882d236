import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../platform/api.ts";
import { browserStore } from "../platform/storage.ts";
import { text } from "../text/text.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { Alert } from "../ui/forms.tsx";
import type { Requester } from "../ui/requests.ts";

interface Props {
  request: Requester;
  /** Makes the request anew, since another tab may have changed what is to be sent. */
  onRetry(): void;
}

/** Asks for the staff passphrase when a request is refused for want of it. */
export function Passphrase(props: Props): JSX.Element | null {
  const [isAsking, setAsking] = useState(false);
  const { problem } = props.request;
  // An old refusal must not open it when it is drawn anew.
  const [earlier] = useState(problem);
  useLayoutEffect(() => {
    if (problem === earlier) return;
    if (problem?.reason === "no_staff_key" || problem?.reason === "wrong_staff_key") setAsking(true);
  }, [problem]);
  return isAsking ? <Asking {...props} onClose={() => setAsking(false)} /> : null;
}

function Asking({ request, onRetry, onClose }: DialogProps & Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  const [hasTried, setHasTried] = useState(false);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [request.problem]);

  const isLimited = request.problem?.reason === "rate_limited" || request.problem?.reason === "too_many_rooms";
  const error = isLimited ? text.teacher.staff.tooManyTries : request.error;

  function submit(event: Event): void {
    event.preventDefault();
    if (request.isBusy) return;
    tryPassphrase(field.current?.value ?? "");
    setHasTried(true);
    onRetry();
  }

  return (
    <Dialog title={text.teacher.staff.title} onClose={onClose}>
      <form class="passphrase" onSubmit={submit}>
        <p>{text.teacher.staff.about}</p>
        <label>
          {text.teacher.staff.label}
          <input
            ref={field}
            {...(isShown ? { type: "text" } : { type: "password" })}
            required
            autocomplete="current-password"
            autocapitalize="none"
            spellcheck={false}
            dir="auto"
          />
        </label>
        {/* Hidden at first, since this may be on the classroom's wall. But a hidden field may take only Latin letters. */}
        <label class="check">
          <input type="checkbox" checked={isShown} onChange={() => setShown(!isShown)} />
          {text.teacher.staff.show}
        </label>
        <Alert>{hasTried ? error : undefined}</Alert>
        <button type="submit" class="button primary" aria-disabled={request.isBusy}>
          {text.teacher.staff.goOn}
        </button>
      </form>
    </Dialog>
  );
}

const remembered = browserStore({
  name: "staff-key",
  version: 1,
  open: (data) => (typeof data === "string" ? data : ""),
});

/** Typed, and not yet accepted by the server. */
let typed: string | undefined;

function tryPassphrase(passphrase: string): void {
  typed = passphrase;
}

/** Makes a list or a room, with the passphrase that some servers need. One that works is kept for next time. */
export async function postAsStaff<Reply>(path: "/lists" | "/rooms" | "/home", body: object): Promise<Reply> {
  const passphrase = typed ?? remembered.read();
  typed = undefined;
  const reply = await api<Reply>("POST", path, body, encodeURIComponent(passphrase));
  if (passphrase !== remembered.read()) remembered.update(() => passphrase);
  return reply;
}
