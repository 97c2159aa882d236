import type { JSX } from "preact";
import type { RouteTo } from "../../platform/routes.ts";
import { text } from "../../text/text.ts";
import "../../ui/page.css";
import "./host.css";
import { MyRooms } from "../../classroom/MyRooms.tsx";
import { OpenRoom } from "./OpenRoom.tsx";
import { Report } from "./Report.tsx";
import { ListSetup, OwnSetup } from "./Setup.tsx";
import { Wall } from "./Wall.tsx";

export function Host(shown: RouteTo<"host">): JSX.Element {
  if (shown.view === "list") return <ListSetup key={shown.id} id={shown.id} />;
  if (shown.view === "own") return <OwnSetup key={shown.path} path={shown.path} />;
  if (shown.view !== "rooms") {
    const { code, hostKey, view } = shown;
    return (
      <OpenRoom key={`${code} ${hostKey}`} code={code} keyInLink={hostKey} Screen={view === "wall" ? Wall : Report} />
    );
  }
  return (
    <div class="page">
      <h1>{text.explorer.playWithClass}</h1>
      <MyRooms />
    </div>
  );
}
