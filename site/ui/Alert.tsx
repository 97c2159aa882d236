import type { JSX } from "preact";

/** What went wrong, if anything did. */
export function Alert({ children }: { children: string | undefined }): JSX.Element | null {
  if (!children) return null;
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}
