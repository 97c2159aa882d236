import { browserTab } from "../state/browser.ts";
import type { Tab } from "../state/controller.ts";
import { SAVED_GAMES, type SavedGame } from "../state/saved-games.ts";
import { browserStore } from "../storage/browser.ts";

/** The games of rooms and teams. They are kept apart, or the front page would send their waiting moves as its own. */
export const classGames = browserStore({ ...SAVED_GAMES, name: "class-games" });

/** A tab for the ordinary controller, whose games stay out of the statistics. */
export const classTab: Tab = { ...browserTab, savedGames: classGames, records: undefined };

export function forgetGames(isUnwanted: (game: SavedGame) => boolean): void {
  classGames.update((all) => (all.some(isUnwanted) ? all.filter((game) => !isUnwanted(game)) : all));
}
