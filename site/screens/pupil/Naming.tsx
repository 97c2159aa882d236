import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { RoomReply } from "../../../core/contract/room-replies.ts";
import { Privacy } from "../../classroom/Privacy.tsx";
import { focusMain, useTitle } from "../../platform/navigation.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useFetched } from "../../ui/requests.ts";
import { NoRoom } from "./Join.tsx";
import { NewPupil } from "./NewPupil.tsx";
import { forgetSeats, seatsIn, setPlaying } from "./seats.ts";

/** Asks who is playing: one of the pupils who have used this device, or a new one. */
export function Naming({ code }: { code: string }): JSX.Element {
  const { reply, refusal, trouble } = useFetched<RoomReply>(`/rooms/${code}`);
  const known = seatsIn(code).filter(({ id }) => id);
  const title = reply?.room.title ?? known[0]?.title;
  useTitle(title);
  useEffect(() => {
    if (refusal?.reason === "room_not_found") forgetSeats((seat) => seat.code === code);
  }, [refusal]);

  if (refusal) return <NoRoom>{explain(refusal)}</NoRoom>;
  // Pupils who are known here can take turns with no connection too.
  if (title === undefined) return <NoRoom trouble={trouble} />;

  function choose(key: string): void {
    setPlaying(code, key);
    focusMain();
  }

  return (
    <div class="page joining">
      <h1 dir="auto">{title}</h1>
      {known.length > 0 && <h2>{text.pupil.whoIsPlaying}</h2>}
      {known.map(({ key, name }) => (
        <button key={key} type="button" class="button primary" dir="auto" onClick={() => choose(key)}>
          {name}
        </button>
      ))}
      {reply ? (
        <NewPupil room={reply.room} isFirst={known.length === 0} />
      ) : (
        <Alert>{trouble && explain(trouble)}</Alert>
      )}
      <Privacy />
    </div>
  );
}
