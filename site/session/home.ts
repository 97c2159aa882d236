import { DEFAULT_LIST, FRONT_PAGE_LISTS } from "../../core/lists/ids.ts";
import { navigate, route } from "../platform/navigation.ts";
import { changeSettings, settings } from "../platform/settings.ts";
import { language } from "../text/text.ts";
import { controllers, savedGames } from "./browser.ts";
import { planOf } from "./plan.ts";
import type { SavedGame } from "./saved-games.ts";

/** `/` leads to the front page's game, unless the address asks for a game of its own. */
export function withHome({ href, origin, pathname, search, hash }: URL): string {
  // A list's link that was put in another site's frame must lead nowhere else.
  if (window !== top) return href.replace(`${origin}/l/`, `${origin}/embed/`);
  if (pathname !== "/" || hash || /[?&](?:mode|difficulty|misses|clue|teams|reverse|meanwhile)=/.test(search))
    return href;
  const home = homeAddress();
  if (!/^\/(?:l\/|\?)/.test(home)) return href;
  return origin + home + (home.includes("?") ? search.replace("?", "&") : search);
}

/** At a first visit it has words in the visitor's language, and then stays until she chooses. */
function homeAddress(): string {
  const { home } = settings.read();
  if (home) return home;
  const list = FRONT_PAGE_LISTS[language.peek().tag];
  if (!list || englishGames().some(({ view }) => view?.moves.length !== 0)) return "/";
  changeSettings({ home: `/l/${list}` });
  return `/l/${list}`;
}

function englishGames(): SavedGame[] {
  return savedGames.read().filter(({ key }) => key.startsWith("/,"));
}

/** Before the interface's language is changed: a front page that she has seen keeps its list. */
export function keepHome(): void {
  if (!settings.read().home && englishGames().length > 0) changeSettings({ home: "/" });
}

/** "Play again" after a game that has no next word: the front page's game, with a new word if its last is over. */
export function playAtHome(): void {
  navigate(withHome(new URL(location.origin)));
  const home = route.peek();
  if (home.screen === "play") controllers.for(planOf(home.game).key).dealNext();
}

/** A game of its own, so that the one which is waiting for the server stays as it is. */
export function meanwhilePath(): string {
  return `/l/${FRONT_PAGE_LISTS[language.value.tag] ?? DEFAULT_LIST}?meanwhile=${Date.now()}`;
}
