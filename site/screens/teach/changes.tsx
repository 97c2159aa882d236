import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../core/base/limits.ts";
import { text } from "../../text/text.ts";
import { Confirm, Dialog } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";

// Links that ask before they change something.

export function Erase({
  label,
  warning,
  onErase,
}: {
  label: string;
  warning: string;
  onErase(): Promise<unknown>;
}): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const erasing = useRequest();
  const { keep, confirmDelete } = text.teacher.report;
  return (
    <>
      <button type="button" class="link" onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Confirm
          title={label}
          cancelLabel={keep}
          confirmLabel={confirmDelete}
          onConfirm={() => erasing.run(onErase)}
          onClose={() => setAsking(false)}
        >
          <p>{warning}</p>
          <Alert>{erasing.error}</Alert>
        </Confirm>
      )}
    </>
  );
}

export function Rename({
  label,
  title,
  onRename,
}: {
  label: string;
  title: string;
  onRename(title: string): Promise<unknown>;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const renaming = useRequest();
  function submit(event: Event): void {
    event.preventDefault();
    renaming.run(() => onRename(typed ?? "").then(() => setTyped(undefined)));
  }
  return (
    <>
      <button type="button" class="link" onClick={() => setTyped(title)}>
        {label}
      </button>
      {typed !== undefined && (
        <Dialog title={label} onClose={() => setTyped(undefined)}>
          <form class="row link-field" onSubmit={submit}>
            <label>
              {text.teacher.editor.title}
              <input
                value={typed}
                maxLength={LIMITS.titleLength}
                dir="auto"
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button primary">
              {text.teacher.pupil.rename}
            </button>
          </form>
          <Alert>{renaming.error}</Alert>
        </Dialog>
      )}
    </>
  );
}
