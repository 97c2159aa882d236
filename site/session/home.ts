import { FRONT_PAGE_LISTS } from "../../core/lists/ids.ts";
import { navigate } from "../platform/navigation.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import { language } from "../text/text.ts";
import { controllers, savedGames } from "./browser.ts";
import { planFor } from "./plan.ts";

/** The front page's game. At a first visit it has words in the visitor's language, and then stays until she chooses. */
export function homeAddress(): string {
  const { home } = settings.read();
  if (home) return home;
  const list = FRONT_PAGE_LISTS[language.tag];
  const hasPlayedInEnglish = savedGames
    .read()
    .some(({ key, view }) => key.startsWith("/,") && view?.moves.length !== 0);
  if (!list || hasPlayedInEnglish) return "/";
  changeSettings({ home: `/l/${list}` });
  return `/l/${list}`;
}

/** "Play again" after a game that has no next word: the front page's game, with a new word if its last is over. */
export function playAtHome(): void {
  navigate("/");
  const { key } = planFor(new URL(location.href));
  controllers.for(key).dealNext();
}
