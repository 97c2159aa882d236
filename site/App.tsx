import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DailyWord } from "./daily/Daily.tsx";
import { extra } from "./lazy-extras.ts";
import "./app.css";
import { Play, type PlayDialog } from "./play/Play.tsx";
import { useRedraws } from "./redraw.ts";
import { isAllSaved } from "./storage/browser.ts";
import { text } from "./text/play.ts";
import { Icon } from "./ui/Icon.tsx";
import { lazyModule, useDialog } from "./ui/lazy.tsx";

const Create = lazyModule(() => import("./create/Create.tsx"))("Create");
const Daily = extra("Daily");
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

  function screen(): JSX.Element {
    if (address.pathname === "/create") return <Create address={address} />;
    const play = (daily?: DailyWord): JSX.Element => (
      <Play address={address} daily={daily} dialog={dialog} setDialog={setDialog} />
    );
    return address.pathname === "/daily" ? <Daily draw={play} /> : play();
  }

  return (
    <>
      <header>
        <a class="logo" href="/">
          Hang<span>word</span>
        </a>
        <nav>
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
      <main tabIndex={-1}>
        {!isAllSaved() && (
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
