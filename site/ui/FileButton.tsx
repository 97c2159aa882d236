import type { JSX } from "preact";

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          // Or choosing the same file again, once corrected, would do nothing.
          input.value = "";
        }}
      />
      <span class="focus-ring" />
    </label>
  );
}
