import { itemsOf, store } from "../storage.ts";

const MOST_SAVED = 60;

export interface LessonResult {
  word: string;
  clue: string | null;
  won: boolean;
}

export interface SavedGame {
  key: string;
  /** Names the game in the statistics, so that it counts once. */
  id: string;
  token: string;
  /** How many of the player's own words came before this hand of them. */
  dealt: number;
  results: LessonResult[];
}

/** Most recently played first. */
const savedGames = store("games", (stored) =>
  itemsOf<SavedGame>(stored, ({ id, token, dealt, results }) => {
    const areResults = Array.isArray(results) && results.every((result) => typeof result?.word === "string");
    return typeof id === "string" && typeof token === "string" && typeof dealt === "number" && areResults;
  }),
);

export function findGame(key: string): SavedGame | undefined {
  return savedGames.read().find((saved) => saved.key === key);
}

export function forgetGamesOf(listId: string): void {
  savedGames.update((all) => all.filter(({ key }) => !String(key).startsWith(`/l/${listId},`)));
}

export function saveGame(game: SavedGame): void {
  savedGames.update((all) => [game, ...all.filter(({ key }) => key !== game.key)].slice(0, MOST_SAVED));
}
