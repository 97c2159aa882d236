import type { JSX } from "preact";
import { CopyButton } from "./CopyButton.tsx";

interface Props {
  label: string;
  isPrimary?: boolean;
}

export function LinkField({ path, ...props }: Props & { path: string }): JSX.Element {
  return <CopyField value={location.origin + path} {...props} />;
}

export function CopyField({ label, value, isPrimary }: Props & { value: string }): JSX.Element {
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
