import type { JSX } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { RoomView, Seat } from "../../../core/contract/room-replies.ts";
import { api, type Problem, untilAnswered } from "../../platform/api.ts";
import { focusMain } from "../../platform/navigation.ts";
import { explain, language, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { forgetSeats, keepSeat, newPlayerKey, seatFrom, seatsIn, setPlaying } from "./seats.ts";

/** Joins with a typed name or a suggested one. */
export function NewPupil({ room, isFirst }: { room: RoomView; isFirst: boolean }): JSX.Element {
  const [name, setName] = useState("");
  const [namesPassedOver, passOver] = useReducer<number, void>((count) => count + 1, 0);
  const suggested = useMemo(suggestName, [namesPassedOver, language.value.tag]);
  const [trouble, setTrouble] = useState<Problem>();
  const [onShow] = useState(() => new AbortController());
  const joining = useRequest();
  useEffect(() => () => onShow.abort(), []);
  useEffect(() => {
    if (joining.problem?.reason === "name_taken") passOver();
  }, [joining.problem]);

  async function joinAs(chosen: string): Promise<void> {
    const key = await join(room, chosen, setTrouble).finally(() => setTrouble(undefined));
    // If the answer was slow, another pupil may be playing by now, and keeps the screen.
    if (onShow.signal.aborted) return;
    setPlaying(room.code, key);
    focusMain();
  }

  function submit(event: Event): void {
    event.preventDefault();
    joining.run(() => joinAs(name.trim()));
  }

  // Only a note, since the teacher may open the room at any moment and this screen does not ask again.
  const isShut = room.status !== "open" && !joining.error;
  return (
    <form onSubmit={submit}>
      {isShut && <p class="notice">{explain({ reason: room.status === "locked" ? "room_locked" : "room_closed" })}</p>}
      <label>
        {isFirst ? text.pupil.nameLabel : text.pupil.newNameLabel}
        <input
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          readOnly={joining.isBusy}
          dir="auto"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <Alert>{trouble ? text.player.retrying(explain(trouble)) : joining.error}</Alert>
      <button type="submit" class={isFirst ? "button primary" : "button"} aria-disabled={joining.isBusy}>
        {text.pupil.play}
      </button>
      <p class="note">{text.pupil.or}</p>
      <button
        type="button"
        class="button"
        aria-disabled={joining.isBusy}
        onClick={() => joining.run(() => joinAs(suggested))}
      >
        {text.pupil.playAs(suggested)}
      </button>
      <button type="button" class="link" onClick={() => joining.isBusy || passOver()}>
        {text.pupil.otherName}
      </button>
    </form>
  );
}

function suggestName(): string {
  return text.pupil.suggestedName((options) => options[Math.floor(Math.random() * options.length)] ?? "");
}

/** Asks until it has an answer, always with the same key, so that a lost reply leaves no second pupil. Returns the key. */
async function join(
  { code, title, expires }: RoomView,
  name: string,
  onTrouble: (problem: Problem) => void,
): Promise<string> {
  const key = seatsIn(code).find((seat) => !seat.id && seat.name === name)?.key ?? newPlayerKey();
  keepSeat({ code, key, name, title, expires });
  try {
    keepSeat(
      seatFrom(await untilAnswered(() => api<Seat>("POST", `/rooms/${code}/players`, { name }, key), onTrouble), key),
    );
    return key;
  } catch (error) {
    forgetSeats((seat) => seat.key === key);
    throw error;
  }
}
