import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { extra } from "./lazy-extras.ts";
import "./app.css";
import type { Occasion } from "./play/occasion.ts";
import { Play, type PlayDialog } from "./play/Play.tsx";
import { useRedraws } from "./redraw.ts";
import { settings } from "./settings.ts";
import { controllers } from "./state/browser.ts";
import { planFor } from "./state/plan.ts";
import { isAllSaved } from "./storage/browser.ts";
import { text } from "./text/play.ts";
import { Icon } from "./ui/Icon.tsx";
import { lazyModule, useDialog } from "./ui/lazy.tsx";

const Create = lazyModule(() => import("./create/Create.tsx"))("Create");
const Classroom = lazyModule(() => import("./classroom/Classroom.tsx"))("Classroom");
const Daily = extra("Daily");
const OwnWords = extra("OwnWords");
const Statistics = extra("Statistics");
const Help = extra("Help");

export function App(): JSX.Element {
  useRedraws();
  const address = new URL(location.href);
  const [dialog, setDialog] = useDialog<"Statistics" | "Help" | PlayDialog>();
  const close = (): void => setDialog(undefined);
  // A dialog that is still loading must not follow the player to another address. The chooser is what takes her there.
  useLayoutEffect(() => () => setDialog((open) => (open === "Chooser" ? open : undefined)), [address.href]);
  const current = (path: string): "page" | undefined => (address.pathname === path ? "page" : undefined);

  const isForTeams = address.searchParams.has("teams") && !/^\/(?:daily|create)/.test(address.pathname);
  const isInRoom = address.pathname.startsWith("/r/");
  const hasWayOut = !isForTeams && !isInRoom && !address.pathname.startsWith("/embed/");

  function play({ date, ownWordsAt, note }: Occasion = {}): JSX.Element {
    const plan = planFor(address, date, ownWordsAt);
    return (
      <Play plan={plan} controller={controllers.for(plan.key)} note={note} dialog={dialog} setDialog={setDialog} />
    );
  }

  function screen(): JSX.Element {
    if (address.pathname === "/create") return <Create address={address} />;
    if (isForTeams || isInRoom || /^\/(?:join|host)/.test(address.pathname)) return <Classroom address={address} />;
    if (address.pathname === "/daily") return <Daily key={address.search} address={address} draw={play} />;
    return /^\/(?:play|practice)/.test(address.pathname) ? <OwnWords draw={play} /> : play();
  }

  return (
    <>
      {hasWayOut && (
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
          </nav>
        </header>
      )}
      <main tabIndex={-1}>
        {!isAllSaved() && !isInRoom && (
          <p class="warning" role="alert">
            {text.cannotSave}
          </p>
        )}
        {screen()}
      </main>
      {dialog === "Statistics" && <Statistics onClose={close} />}
      {dialog === "Help" && <Help onClose={close} />}
    </>
  );
}
