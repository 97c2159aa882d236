import { browserStore } from "../../platform/storage.ts";
import { classTab, forgetGames } from "../../session/class-games.ts";
import { Controller } from "../../session/controller.ts";
import { following, MATCHES, type Match, undoing } from "./match.ts";

const MOST_MATCHES = 10;

const matches = browserStore(MATCHES);
const byKey = new Map<string, TeamGame>();

export function teamGameAt(key: string, teamCount: number): TeamGame {
  const game = byKey.get(key) ?? new TeamGame(key, teamCount);
  byKey.set(key, game);
  return game;
}

/** An ordinary game's controller, and the match that keeps its score. */
export class TeamGame {
  readonly controller: Controller;

  constructor(
    private readonly key: string,
    private readonly teamCount: number,
  ) {
    this.controller = new Controller(key, { ...classTab, onEvent: () => this.follow() });
  }

  /** A new match takes the names of the last one, since a class keeps its teams. An empty one is the usual name. */
  get match(): Match {
    const all = matches.read();
    const names = Array.from({ length: this.teamCount }, (_, team) => all[0]?.names[team] ?? "");
    return all.find(({ key }) => key === this.key) ?? { key: this.key, names, words: [], boards: [] };
  }

  change(changes: Partial<Match>): void {
    const match = { ...this.match, ...changes };
    matches.update((all) => [match, ...all.filter(({ key }) => key !== this.key)].slice(0, MOST_MATCHES));
  }

  undo(): void {
    const { saved } = this.controller.state();
    if (saved) this.controller.dispatch(undoing(this.match, saved));
  }

  startAgain(): void {
    forgetGames(({ key }) => key === this.key);
    this.change({ words: [], boards: [], isEnded: false });
  }

  private follow(): void {
    const before = this.match;
    const after = following(before, this.controller.state().saved);
    if (after !== before) this.change(after);
  }
}
