import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAddress } from "./navigation.ts";
import { Play } from "./play/Play.tsx";
import { Icon } from "./ui/Icon.tsx";
import { lazy } from "./ui/lazy.tsx";

const Create = lazy(async () => (await import("./create/Create.tsx")).Create);
const Statistics = lazy(async () => (await import("./stats/Statistics.tsx")).Statistics);
const Help = lazy(async () => (await import("./help/Help.tsx")).Help);

export function App(): JSX.Element {
  const address = useAddress();
  const [dialog, setDialog] = useState<"statistics" | "help">();
  const close = (): void => setDialog(undefined);
  const current = (path: string): "page" | undefined => (address.pathname === path ? "page" : undefined);

  return (
    <>
      <header>
        <a class="logo" href="/">
          Hang<span>word</span>
        </a>
        <nav>
          <a href="/daily" aria-current={current("/daily")}>
            <Icon name="calendar" label="Daily word" />
          </a>
          <a href="/create" aria-current={current("/create")}>
            <Icon name="pencil" label="Make a list" />
          </a>
          <button type="button" onClick={() => setDialog("statistics")}>
            <Icon name="chart" label="Statistics" />
          </button>
          <button type="button" onClick={() => setDialog("help")}>
            <Icon name="question" label="How to play" />
          </button>
        </nav>
      </header>
      <main tabIndex={-1}>
        {address.pathname === "/create" ? <Create address={address} /> : <Play address={address} />}
      </main>
      {dialog === "statistics" && <Statistics onClose={close} />}
      {dialog === "help" && <Help onClose={close} />}
    </>
  );
}
