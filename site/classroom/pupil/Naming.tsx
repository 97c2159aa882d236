import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RoomReply, RoomView, Seat } from "../../../core/contract/room-replies.ts";
import { ApiError, api, isTemporary } from "../../api.ts";
import { focusMain, useTitle } from "../../navigation.ts";
import { explain, text } from "../../text/pupil.ts";
import { Alert } from "../../ui/Alert.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { useFetched } from "../../use-fetched.ts";
import { Privacy } from "../Privacy.tsx";
import { NoRoom } from "./NoRoom.tsx";
import { forgetSeats, keepSeat, newPlayerKey, seatsIn, setPlaying, takeSeat } from "./seats.ts";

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
      {known.length > 0 && <h2>{text.whoIsPlaying}</h2>}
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

function suggestName(): string {
  return text.suggestedName((options) => options[Math.floor(Math.random() * options.length)] ?? "");
}

function NewPupil({ room, isFirst }: { room: RoomView; isFirst: boolean }): JSX.Element {
  const [name, setName] = useState(seatsIn(room.code).find(({ id }) => !id)?.name ?? "");
  const [suggested, setSuggested] = useState(suggestName);
  const joining = useRequest(explain);
  useEffect(() => {
    if (joining.problem?.reason === "name_taken") setSuggested(suggestName());
  }, [joining.problem]);

  function submit(event: Event): void {
    event.preventDefault();
    joining.run(() => join(room, name.trim()));
  }

  // Only a note, since the teacher may open the room at any moment and this screen does not ask again.
  const isShut = room.status !== "open" && !joining.error;
  return (
    <form onSubmit={submit}>
      {isShut && <p class="notice">{explain({ reason: room.status === "locked" ? "room_locked" : "room_closed" })}</p>}
      <label>
        {isFirst ? text.nameLabel : text.newNameLabel}
        <input
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          dir="auto"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <Alert>{joining.error}</Alert>
      <button type="submit" class={isFirst ? "button primary" : "button"} aria-disabled={joining.isBusy}>
        {text.play}
      </button>
      <p class="note">{text.or}</p>
      <button type="button" class="button" onClick={() => joining.run(() => join(room, suggested))}>
        {text.playAs(suggested)}
      </button>
      <button type="button" class="link" onClick={() => setSuggested(suggestName())}>
        {text.otherName}
      </button>
    </form>
  );
}

/** A name that was sent from this device before goes with the same key, and so gets the same seat. */
async function join({ code, title, expires }: RoomView, name: string): Promise<void> {
  const earlier = seatsIn(code).find((seat) => seat.name.toLowerCase() === name.toLowerCase());
  const key = earlier?.key ?? newPlayerKey();
  if (!earlier) keepSeat({ code, key, name, title, expires });
  try {
    takeSeat(await api<Seat>("POST", `/rooms/${code}/players`, { name }, key), key);
    focusMain();
  } catch (error) {
    const isRefused = error instanceof ApiError && !isTemporary(error);
    if (isRefused && !earlier) forgetSeats((seat) => seat.key === key);
    throw error;
  }
}
