import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack, focusMain } from "../platform/navigation.ts";
import { text } from "../text/text.ts";
import "./dialog.css";
import "./forms.css";
import { Icon } from "./Icon.tsx";

export interface DialogProps {
  onClose(): void;
}

interface Props extends DialogProps {
  title: string;
  children: ComponentChildren;
  /** Buttons that stay in view while the rest scrolls. */
  actions?: ComponentChildren;
}

export function Dialog({ title, onClose, children, actions }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    const stopWatchingBack = closeOnBack(onClose);

    return () => {
      stopWatchingBack();
      // Once the dialog has left the page, and only if nothing else has taken the focus.
      queueMicrotask(() => {
        if (document.activeElement === document.body) opener?.focus();
        if (document.activeElement === document.body) focusMain();
      });
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: this is a click on the backdrop; the keyboard has Escape
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet-top">
        <h2>{title}</h2>
        <button type="button" class="plain" onClick={onClose}>
          <Icon name="close" label={text.player.close} />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which the keyboard must be able to do */}
      <div class="sheet" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="row even sheet-bottom">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  title: string;
  cancelLabel: string;
  confirmLabel: string;
  onConfirm(): void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, cancelLabel, confirmLabel, onConfirm, onClose, children }: ConfirmProps): JSX.Element {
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
