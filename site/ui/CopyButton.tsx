import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog.tsx";

interface Props {
  text: string;
  label: string;
  /** Offer the device's share sheet, where there is one. */
  shares?: boolean;
  isPrimary?: boolean;
}

export function CopyButton({ text, label, shares, isPrimary }: Props): JSX.Element {
  const [state, setState] = useState<"copied" | "blocked">();

  async function send(): Promise<void> {
    try {
      if (shares && navigator.share) return await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
      setTimeout(() => setState(undefined), 2000);
    } catch {
      setState("blocked");
    }
  }

  return (
    <>
      <button type="button" class={isPrimary ? "button primary" : "button"} aria-live="polite" onClick={send}>
        {state === "copied" ? "Copied" : label}
      </button>
      {state === "blocked" && (
        <Dialog title="Copy this" onClose={() => setState(undefined)}>
          <textarea
            aria-label="Text to copy"
            rows={5}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
