import type { JSX } from "preact";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  down: "m7 10 5 5 5-5",
  close: "m6 6 12 12M18 6 6 18",
  erase: "M9 5h12v14H9l-6-7zm3 4 5 6m0-6-5 6",
};

export function Icon({ name, label }: { name: keyof typeof PATHS; label?: string }): JSX.Element {
  return (
    <>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      {label && <span class="icon-label">{label}</span>}
    </>
  );
}
