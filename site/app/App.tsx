import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { extra } from "../lazy-extras.ts";
import "./app.css";
import { Play, type PlayDialog } from "../games/Play.tsx";
import { settings } from "../platform/settings.ts";
import { isAllSaved } from "../platform/storage.ts";
import { useRedraws } from "../redraw.ts";
import { controllers } from "../session/browser.ts";
import { type Plan, planFor } from "../session/plan.ts";
import { text } from "../text/play.ts";
import { language } from "../text/text.ts";
import { Icon } from "../ui/Icon.tsx";
import { lazyModule, useDialog } from "../ui/lazy.tsx";

const Create = lazyModule(() => {
  // Create asks for this later, and says why if it fails. Starting it now saves three round trips.
  import("../screens/create/editors.ts").catch(Boolean);
  return import("../screens/create/Create.tsx");
}, "teacher")("Create");
const Classroom = lazyModule(() => import("../classroom/Classroom.tsx"))("Classroom");
const Daily = extra("Daily");
const OwnWords = extra("OwnWords");
const Statistics = extra("Statistics");
const Help = extra("Help");
const Languages = extra("Languages");
const NotFound = extra("NotFound");

/** Captures the first part of a path. Only these three have a second, and they must. */
const ADDRESSES = /^\/((?:l|embed|r)(?=\/[^/]+$)|(?!(?:l|embed|r)$)\w*$)/;

export function App(): JSX.Element {
  useRedraws();
  const address = new URL(location.href);
  const [dialog, setDialog] = useDialog<"Statistics" | "Help" | "Languages" | PlayDialog>();
  const close = (): void => setDialog(undefined);
  // A dialog that is still loading must not follow the player to another address. The chooser is what takes her there.
  useLayoutEffect(() => () => setDialog((open) => (open === "Chooser" ? open : undefined)), [address.href]);
  const current = (path: string): "page" | undefined => (address.pathname === path ? "page" : undefined);

  const [, section] = ADDRESSES.exec(address.pathname) ?? [];
  const isList = section === "" || section === "l" || section === "embed";
  const isOwnWords = section === "play" || section === "practice";
  const isForTeams = (isList || isOwnWords) && address.searchParams.has("teams");
  const isInRoom = section === "r";
  const hasWayOut = !isForTeams && !isInRoom && section !== "embed";

  function play(plan: Plan, note?: JSX.Element): JSX.Element {
    return (
      <Play plan={plan} controller={controllers.for(plan.key)} note={note} dialog={dialog} setDialog={setDialog} />
    );
  }

  function screen(): JSX.Element {
    if (section === "create") return <Create address={address} />;
    if (isForTeams || isInRoom || section === "join" || section === "host") return <Classroom address={address} />;
    if (section === "daily") return <Daily key={address.search} address={address} draw={play} />;
    if (isOwnWords) return <OwnWords address={address} draw={play} />;
    return isList ? play(planFor(address)) : <NotFound />;
  }

  const languageButton = (
    <button type="button" class="plain" onClick={() => setDialog("Languages")}>
      <Icon name="globe" label={text.language} />
    </button>
  );

  return (
    <>
      {language.isReady && !hasWayOut && <aside class={isForTeams ? "with-tools" : undefined}>{languageButton}</aside>}
      {language.isReady && hasWayOut && (
        <header>
          <a class="logo" href="/">
            Hang<span>word</span>
          </a>
          <nav>
            {!settings.read().hasNoRooms && (
              <a href="/join" aria-current={current("/join")}>
                <Icon name="people" label={text.joinClass} />
              </a>
            )}
            <a href="/daily" aria-current={current("/daily")}>
              <Icon name="calendar" label={text.dailyWord} />
            </a>
            <a href="/create" aria-current={current("/create")}>
              <Icon name="pencil" label={text.makeList} />
            </a>
            <button type="button" onClick={() => setDialog("Statistics")}>
              <Icon name="chart" label={text.statistics} />
            </button>
            <button type="button" onClick={() => setDialog("Help")}>
              <Icon name="question" label={text.howToPlay} />
            </button>
            {languageButton}
          </nav>
        </header>
      )}
      <main tabIndex={-1}>
        {language.isReady && !isAllSaved() && !isInRoom && (
          <p class="warning" role="alert">
            {text.cannotSave}
          </p>
        )}
        {screen()}
      </main>
      {dialog === "Statistics" && <Statistics onClose={close} />}
      {dialog === "Help" && <Help onClose={close} />}
      {dialog === "Languages" && <Languages onClose={close} />}
    </>
  );
}
