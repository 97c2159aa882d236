import type { JSX } from "preact";
import { text } from "../text/teams.ts";

export const TEAM_COUNTS = [2, 3, 4];
/** In a team game's address, this asks for a new match and not the one that was last played there. */
export const NEW_MATCH = "#new";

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
          {text.count(count)}
        </a>
      ))}
    </div>
  );
}
