import type { ComponentChildren, JSX } from "preact";
import { Dialog, type DialogProps } from "./Dialog.tsx";

interface Props extends DialogProps {
  title: string;
  cancelLabel: string;
  confirmLabel: string;
  onConfirm(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, cancelLabel, confirmLabel, onConfirm, onClose, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div class="row even">
        <button type="button" class="button" onClick={onClose}>
          {cancelLabel}
        </button>
        <button type="button" class="button primary" onClick={onConfirm}>
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}
