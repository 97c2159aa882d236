import { browserStore } from "../platform/storage.ts";
import { browserTab } from "./browser.ts";
import type { Tab } from "./controller.ts";
import { SAVED_GAMES, type SavedGame } from "./saved-games.ts";

/** The games of rooms and teams. They are kept apart, or the front page would send their waiting moves as its own. */
const classGames = browserStore({ ...SAVED_GAMES, name: "class-games" });

/** A tab for the ordinary controller, whose games stay out of the statistics. */
export const classTab: Tab = { ...browserTab, savedGames: classGames, records: undefined };

export function forgetGames(isUnwanted: (game: SavedGame) => boolean): void {
  classGames.update((all) => (all.some(isUnwanted) ? all.filter((game) => !isUnwanted(game)) : all));
}
