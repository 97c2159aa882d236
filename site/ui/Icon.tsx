import type { JSX } from "preact";

const PATHS = {
  people: "M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 4a6 6 0 0 1 3 5",
  calendar: "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4m8-4v4M12 15h.01",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
  chart: "M6 20v-7m6 7V4m6 16V9",
  question: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3h.01",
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
