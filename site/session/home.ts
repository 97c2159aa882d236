import { FRONT_PAGE_LISTS } from "../../core/lists/ids.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import { language } from "../text/text.ts";
import { savedGames } from "./browser.ts";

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
