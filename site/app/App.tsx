import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { route } from "../platform/navigation.ts";
import type { Route, RouteTo } from "../platform/routes.ts";
import { planAt } from "../session/own-words.ts";
import { language, text } from "../text/text.ts";
import { dialog, lazy, showDialog } from "../ui/lazy.tsx";
import "./app.css";
import { Play } from "../games/Play.tsx";
import { settings } from "../platform/settings.ts";
import { isAllSaved } from "../platform/storage.ts";
import { controllers } from "../session/browser.ts";
import { Icon } from "../ui/Icon.tsx";

const SCREENS: { [Screen in Route["screen"]]: FunctionComponent<RouteTo<Screen>> } = {
  play({ game }) {
    const plan = planAt(game);
    return <Play plan={plan} controller={controllers.for(plan.key)} keyboard={Object.fromEntries(game.query)} />;
  },
  learn: lazy(async () => (await import("../screens/learn/Learn.tsx")).Learn, "learner"),
  lms: lazy(async () => (await import("../screens/learn/Lms.tsx")).Lms, "pupil"),
  print: lazy(async () => (await import("../screens/print/Print.tsx")).Print, "teacher"),
  daily: lazy(async () => (await import("../screens/daily/Daily.tsx")).Daily),
  pupil: lazy(async () => (await import("../screens/pupil/Room.tsx")).Pupil, "pupil"),
  teams: lazy(async () => (await import("../screens/teams/Teams.tsx")).Teams, "pupil"),
  teach: lazy(async () => (await import("../screens/teach/Teach.tsx")).Teach, "teacher"),
  create: lazy(async () => (await import("../screens/create/Create.tsx")).Create, "teacher"),
  "not-found": lazy(async () => (await import("../screens/help/NotFound.tsx")).NotFound),
};

const Menus = lazy(async () => (await import("./Menus.tsx")).Menus);

export function App(): JSX.Element {
  const shown = route.value;
  const menu = dialog.value === "Summary" || dialog.value === "StartAgain" ? undefined : dialog.value;
  const Screen = SCREENS[shown.screen] as FunctionComponent<Route>;
  // A menu that is still loading must not follow the player to another address. The chooser is what takes her there.
  const isChoosing = (): boolean => dialog.peek() === "Chooser" && route.peek().screen === "play";
  useLayoutEffect(() => () => void (isChoosing() || showDialog()), [location.href]);
  const current = (path: string): "page" | undefined => (location.pathname === path ? "page" : undefined);
  const isForTeams = shown.screen === "teams";
  const isInRoom = shown.screen === "pupil" && shown.view === "room";
  const hasWayOut = !isForTeams && !isInRoom && !("game" in shown && shown.game.isEmbedded);

  const isForTeachers = ["teach", "create", "print"].includes(shown.screen);

  return (
    <>
      {!hasWayOut && (
        <aside class={isForTeams ? "with-tools" : undefined}>
          <button type="button" class="plain" onClick={() => showDialog("Languages")}>
            <Icon name="globe" label={text.player.language} />
          </button>
        </aside>
      )}
      {hasWayOut && (
        <header>
          <a class="logo" href="/">
            Hang<span>word</span>
          </a>
          <nav>
            <a href="/daily" aria-current={current("/daily")}>
              {text.player.daily}
            </a>
            {!settings.read().hasNoRooms && (
              <a href="/join" aria-current={current("/join")}>
                {text.player.join}
              </a>
            )}
            <a href="/teach" aria-current={current("/teach")}>
              {text.player.forTeachers}
            </a>
            <button type="button" aria-haspopup="dialog" onClick={() => showDialog("More")}>
              <Icon name="menu" label={text.player.menu} />
            </button>
          </nav>
        </header>
      )}
      <main tabIndex={-1}>
        {!isAllSaved() && !isInRoom && (
          <p class="warning" role="alert">
            {((isForTeachers && language.value.teacher) || text.player).cannotSave}
          </p>
        )}
        <Screen {...shown} />
      </main>
      {menu && <Menus name={menu} onClose={() => showDialog()} />}
    </>
  );
}
