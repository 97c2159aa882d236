import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import type { Seat } from "../../../core/contract/room-replies.ts";
import { navigate, resumedPath } from "../../platform/navigation.ts";
import { codeIn, roomPath } from "../../platform/routes.ts";
import { forgetGames } from "../../session/class-games.ts";
import { explain, text } from "../../text/pupil.ts";
import { useFetched } from "../../ui/requests.ts";
import { catchUp } from "./catch-up.ts";
import { Naming } from "./Naming.tsx";
import { NoRoom } from "./NoRoom.tsx";
import { RoomGame } from "./RoomGame.tsx";
import { gameKeyOf, keepSeat, seatFrom, seatsIn, setPlaying } from "./seats.ts";

/** Only after a reload is it surely the same child. Whoever comes by a code or a link is asked. */
let isReloaded = resumedPath?.startsWith("/r/");

/** All that a pupil sees at /r/CODE: who is playing, and then her game. */
export function Room({ address }: { address: URL }): JSX.Element {
  useEffect(catchUp, []);
  const code = codeIn(address.pathname);
  const [hasJustCome, setJustCome] = useState(!isReloaded);
  useLayoutEffect(() => {
    if (code && hasJustCome) setPlaying(code);
    isReloaded = false;
    setJustCome(false);
  }, []);
  if (!code) return <NoRoom>{explain({ reason: "room_not_found", days: ROOM_LIMITS.days })}</NoRoom>;

  const keyInLink = /^#key=([\w-]+)/.exec(address.hash)?.[1];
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
    // A board that she once left here is out of date, but guesses that are waiting are still hers.
    forgetGames(({ key, outbox }) => key === gameKeyOf(seat) && outbox.length === 0);
    keepSeat(seat);
    setPlaying(code, playerKey);
    navigate(roomPath(code), "replaceState");
  }, [reply]);

  if (!refusal) return <NoRoom trouble={trouble} />;
  return <NoRoom code={code}>{refusal.reason === "wrong_player_key" ? text.damagedLink : explain(refusal)}</NoRoom>;
}
