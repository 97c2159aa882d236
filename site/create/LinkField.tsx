import type { JSX } from "preact";
import { CopyButton } from "../ui/CopyButton.tsx";

export function LinkField({
  label,
  path,
  isPrimary,
}: {
  label: string;
  path: string;
  isPrimary?: boolean;
}): JSX.Element {
  const link = location.origin + path;
  return (
    <div class="row link-field">
      <label>
        {label}
        <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <CopyButton value={link} isPrimary={isPrimary} />
    </div>
  );
}
