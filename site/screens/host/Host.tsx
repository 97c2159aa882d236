import type { JSX } from "preact";
import { readCode } from "../../../core/room/code.ts";
import { text as dialogText } from "../../text/dialogs.ts";
import "./host.css";
import { MyRooms } from "../../classroom/MyRooms.tsx";
import { OpenRoom } from "./OpenRoom.tsx";
import { Report } from "./Report.tsx";
import { ListSetup, OwnSetup } from "./Setup.tsx";
import { Wall } from "./Wall.tsx";

/** The teacher's screens, told apart by the fragment. */
export function Host({ address }: { address: URL }): JSX.Element {
  const fragment = new URLSearchParams(address.hash.slice(1));
  const [list, words, wall, room, key] = ["list", "words", "wall", "room", "key"].map((name) => fragment.get(name));
  if (list) return <ListSetup key={list} id={list} />;
  if (words) return <OwnSetup key={words} path={words === "practice" ? "/practice" : "/play"} />;

  const code = wall ?? room;
  if (code) {
    return (
      <OpenRoom key={`${code} ${key}`} code={readCode(code) ?? "none"} keyInLink={key} Screen={wall ? Wall : Report} />
    );
  }
  return (
    <div class="page">
      <h1>{dialogText.playWithClass}</h1>
      <MyRooms />
    </div>
  );
}
