import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../text/text.ts";
import { Dialog } from "./Dialog.tsx";

interface Props {
  value: string;
  label?: string;
  /** Offer the device's share sheet, where there is one. */
  shares?: boolean;
  isPrimary?: boolean;
}

export function CopyButton({ value, label = text.explorer.copy, shares, isPrimary }: Props): JSX.Element {
  const [state, setState] = useState<"copied" | "blocked">();

  async function send(): Promise<void> {
    try {
      if (shares && navigator.share) return await navigator.share({ text: value });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(value);
      setState("copied");
      setTimeout(() => setState(undefined), 2000);
    } catch {
      setState("blocked");
    }
  }

  return (
    <>
      <button type="button" class={isPrimary ? "button primary" : "button"} aria-live="polite" onClick={send}>
        {state === "copied" ? text.explorer.copied : label}
      </button>
      {state === "blocked" && (
        <Dialog title={text.explorer.copyThis} onClose={() => setState(undefined)}>
          <textarea
            aria-label={text.explorer.textToCopy}
            rows={5}
            readOnly
            value={value}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}

interface FieldProps {
  label: string;
  isPrimary?: boolean;
}

export function LinkField({ path, ...props }: FieldProps & { path: string }): JSX.Element {
  return <CopyField value={location.origin + path} {...props} />;
}

export function CopyField({ label, value, isPrimary }: FieldProps & { value: string }): JSX.Element {
  return (
    <div class="row link-field">
      <label>
        {label}
        <input readOnly dir="ltr" value={value} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton value={value} isPrimary={isPrimary} />
    </div>
  );
}
