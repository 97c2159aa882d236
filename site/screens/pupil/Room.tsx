import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import type { Seat } from "../../../core/contract/room-replies.ts";
import { roomPath } from "../../classroom/addresses.ts";
import type { Problem } from "../../platform/api.ts";
import { isResumed, navigate } from "../../platform/navigation.ts";
import type { RouteTo } from "../../platform/routes.ts";
import { forgetGames } from "../../session/class-games.ts";
import { isAt } from "../../session/room-client.ts";
import { explain, text } from "../../text/text.ts";
import { useFetched, useRequest } from "../../ui/requests.ts";
import { Desk } from "./Desk.tsx";
import { Join } from "./Join.tsx";
import { enterByPass, Naming } from "./Naming.tsx";
import { NoRoom } from "./NoRoom.tsx";
import { catchUp } from "./room-controllers.ts";
import { gameKeyOf, isLongAway, keepSeat, seatFrom, seatsIn, setPlaying } from "./seats.ts";

import "../../ui/page.css";
import "./pupil.css";

/** Only after a reload is it surely the same child. Whoever comes by a code or a link is asked. */
let isReloaded = isResumed;

export function Pupil(shown: RouteTo<"pupil">): JSX.Element {
  useEffect(() => {
    isReloaded = false;
    catchUp();
  }, [shown.view]);
  return shown.view === "join" ? <Join /> : <Room key={shown.code} code={shown.code} fragment={shown.fragment} />;
}

/** All that a pupil sees at /r/CODE: who is playing, and then her tasks. */
function Room({ code, fragment }: { code?: string; fragment: URLSearchParams }): JSX.Element {
  const [keyInLink, pass] = ["key", "pass"].map((name) => /^[\w-]+/.exec(fragment.get(name) ?? "")?.[0]);
  const [hasJustCome, setJustCome] = useState(!isReloaded);
  useLayoutEffect(() => {
    if (code && hasJustCome) setPlaying(code);
    setJustCome(false);
  }, []);
  if (!code) return <NoRoom>{explain({ reason: "room_not_found", days: ROOM_LIMITS.days })}</NoRoom>;

  if (keyInLink) return <Arriving key={keyInLink} code={code} playerKey={keyInLink} />;
  if (pass) return <Scanned key={pass} code={code} pass={pass} />;
  const seat = seatsIn(code).find((seat) => seat.isPlaying && !hasJustCome && !isLongAway(seat));
  return seat ? <Desk key={seat.key} seat={seat} asked={fragment.get("task")} /> : <Naming code={code} />;
}

/** Her card's pass leaves the address once she is in. */
function Scanned({ code, pass }: { code: string; pass: string }): JSX.Element {
  const [trouble, setTrouble] = useState<Problem>();
  const joining = useRequest();
  async function enter(): Promise<void> {
    const from = location.href;
    const key = await enterByPass(code, pass, setTrouble);
    if (location.href !== from) return;
    setPlaying(code, key);
    navigate(roomPath(code), "replaceState");
  }
  useEffect(() => joining.run(enter), []);
  return joining.error ? <NoRoom code={code}>{joining.error}</NoRoom> : <NoRoom trouble={trouble} />;
}

/** A pupil who was given a key for this device. Her key leaves the address once it is kept. */
function Arriving({ code, playerKey }: { code: string; playerKey: string }): JSX.Element {
  const { reply, refusal, trouble } = useFetched<Seat>(`/rooms/${code}/players/me`, playerKey);
  useEffect(() => {
    if (!reply) return;
    const seat = seatFrom(reply, playerKey);
    // Guesses that she left waiting here count only if she has not played on since.
    forgetGames(({ key, cursor }) => key === gameKeyOf(seat, reply.task.id) && !isAt(cursor, reply));
    keepSeat(seat);
    setPlaying(code, playerKey);
    navigate(roomPath(code), "replaceState");
  }, [reply]);

  if (!refusal) return <NoRoom trouble={trouble} />;
  return (
    <NoRoom code={code}>{refusal.reason === "wrong_player_key" ? text.pupil.damagedLink : explain(refusal)}</NoRoom>
  );
}
