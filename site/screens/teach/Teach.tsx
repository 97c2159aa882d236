import type { JSX } from "preact";
import { teachViewIn } from "../../classroom/addresses.ts";
import { useSync } from "../../classroom/home-link.ts";
import type { RouteTo } from "../../platform/routes.ts";
import { ClassScreen } from "./ClassScreen.tsx";
import { Home } from "./Home.tsx";
import { Arriving } from "./HomeLink.tsx";
import { OpenRoom } from "./OpenRoom.tsx";
import { QrScreen } from "./Sharing.tsx";
import { Wall } from "./Wall.tsx";
import { Words } from "./Words.tsx";
import "../../ui/page.css";
import "./teach.css";

export function Teach({ fragment }: RouteTo<"teach">): JSX.Element {
  useSync();
  const shown = teachViewIn(fragment);
  switch (shown.view) {
    case "home":
      return shown.secret ? <Arriving key={shown.secret} secret={shown.secret} /> : <Home />;
    case "words":
      return <Words key={shown.list ?? shown.own} {...shown} />;
    case "qr":
      return <QrScreen id={shown.id} query={shown.query} />;
    case "class":
      return (
        <OpenRoom
          key={`${shown.code} ${shown.hostKey} ${shown.task}`}
          address={shown}
          Screen={shown.page === "wall" ? Wall : ClassScreen}
        />
      );
  }
}
