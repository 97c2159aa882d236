import type { JSX } from "preact";
import { NEW_MATCH } from "../platform/routes.ts";
import { text } from "../text/text.ts";

export const TEAM_COUNTS = [2, 3, 4];

/** A link to a new match for each number of teams. */
export function TeamCounts({ path, query }: { path: string; query: URLSearchParams }): JSX.Element {
  function addressFor(count: number): string {
    const withCount = new URLSearchParams(query);
    withCount.set("teams", `${count}`);
    return `${path}?${withCount}${NEW_MATCH}`;
  }
  return (
    <div class="row even">
      {TEAM_COUNTS.map((count) => (
        <a key={count} class="button" href={addressFor(count)}>
          {text.pupil.teams.count(count)}
        </a>
      ))}
    </div>
  );
}
