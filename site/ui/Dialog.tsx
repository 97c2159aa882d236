import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusMain } from "../navigation.ts";
import "../styles/dialog.css";
import { Icon } from "./Icon.tsx";

export interface DialogProps {
  onClose(): void;
}

export function Dialog({
  title,
  onClose,
  children,
}: DialogProps & { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // Once the dialog has left the page, and only if nothing else has taken the focus.
    return () => {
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
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="sheet">
        <div class="sheet-top">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="plain" onClick={onClose}>
            <Icon name="close" label="Close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
