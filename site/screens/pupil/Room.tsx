import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import type { Seat } from "../../../core/contract/room-replies.ts";
import { isResumed, navigate } from "../../platform/navigation.ts";
import { type RouteTo, roomPath } from "../../platform/routes.ts";
import { forgetGames } from "../../session/class-games.ts";
import { isAt } from "../../session/room-client.ts";
import { explain, text } from "../../text/text.ts";
import { useFetched } from "../../ui/requests.ts";
import { Join } from "./Join.tsx";
import { Naming } from "./Naming.tsx";
import { NoRoom } from "./NoRoom.tsx";
import { RoomGame } from "./RoomGame.tsx";
import { catchUp } from "./room-controllers.ts";
import { gameKeyOf, keepSeat, seatFrom, seatsIn, setPlaying } from "./seats.ts";

import "../../ui/page.css";
import "./pupil.css";

/** Only after a reload is it surely the same child. Whoever comes by a code or a link is asked. */
let isReloaded = isResumed;

export function Pupil(shown: RouteTo<"pupil">): JSX.Element {
  useEffect(() => {
    isReloaded = false;
    catchUp();
  }, [shown.view]);
  return shown.view === "join" ? <Join /> : <Room key={shown.code} code={shown.code} keyInLink={shown.playerKey} />;
}

/** All that a pupil sees at /r/CODE: who is playing, and then her game. */
function Room({ code, keyInLink }: { code?: string; keyInLink?: string }): JSX.Element {
  const [hasJustCome, setJustCome] = useState(!isReloaded);
  useLayoutEffect(() => {
    if (code && hasJustCome) setPlaying(code);
    setJustCome(false);
  }, []);
  if (!code) return <NoRoom>{explain({ reason: "room_not_found", days: ROOM_LIMITS.days })}</NoRoom>;

  if (keyInLink) return <Arriving key={keyInLink} code={code} playerKey={keyInLink} />;
  const seat = seatsIn(code).find(({ isPlaying }) => isPlaying && !hasJustCome);
  return seat ? <RoomGame key={seat.key} seat={seat} /> : <Naming code={code} />;
}

/** A pupil whom the teacher has moved to this device. Her key leaves the address once it is kept. */
function Arriving({ code, playerKey }: { code: string; playerKey: string }): JSX.Element {
  const { reply, refusal, trouble } = useFetched<Seat>(`/rooms/${code}/players/me`, playerKey);
  useEffect(() => {
    if (!reply) return;
    const seat = seatFrom(reply, playerKey);
    // Guesses that she left waiting here count only if she has not played on since.
    forgetGames(({ key, cursor }) => key === gameKeyOf(seat) && !isAt(cursor, reply));
    keepSeat(seat);
    setPlaying(code, playerKey);
    navigate(roomPath(code), "replaceState");
  }, [reply]);

  if (!refusal) return <NoRoom trouble={trouble} />;
  return (
    <NoRoom code={code}>{refusal.reason === "wrong_player_key" ? text.pupil.damagedLink : explain(refusal)}</NoRoom>
  );
}
