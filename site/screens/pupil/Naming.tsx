import type { JSX } from "preact";
import { useEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { RoomReply, RoomView, Seat } from "../../../core/contract/room-replies.ts";
import { readSymbols } from "../../../core/room/code.ts";
import { roomPath } from "../../classroom/addresses.ts";
import { Privacy } from "../../classroom/Privacy.tsx";
import { troubleLine } from "../../games/wording.ts";
import { api, type Problem, untilAnswered } from "../../platform/api.ts";
import { navigate, useTitle } from "../../platform/navigation.ts";
import { explain, language, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useFetched, useRequest } from "../../ui/requests.ts";
import { CodeField } from "./Join.tsx";
import { NoRoom } from "./NoRoom.tsx";
import { forgetSeats, isLongAway, keepSeat, newPlayerKey, seatFrom, seatsIn, setPlaying } from "./seats.ts";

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
    enter(code, key);
  }
  const hasPasses = reply?.room.hasRegister;
  return (
    <div class="page joining">
      <h1 dir="auto">{title}</h1>
      {known.length > 0 && <h2>{text.pupil.whoIsPlaying}</h2>}
      {known.map(({ key, name }) => (
        <button key={key} type="button" class="button primary" dir="auto" onClick={() => choose(key)}>
          {name}
        </button>
      ))}
      {hasPasses && <PassForm code={code} isFirst={known.length === 0} />}
      {reply && (!hasPasses || reply.room.status === "open") && (
        <NewPupil room={reply.room} isFirst={known.length === 0 && !hasPasses} />
      )}
      {reply && !hasPasses && (
        <details>
          <summary>{text.pupil.havePass}</summary>
          <PassForm code={code} isFirst={false} />
        </details>
      )}
      {!reply && <Alert>{trouble && explain(trouble)}</Alert>}
      <Privacy />
    </div>
  );
}

/** Whatever task the address named was the last child's. */
function enter(code: string, key: string): void {
  setPlaying(code, key);
  navigate(roomPath(code), "replaceState");
}

function PassForm({ code, isFirst }: { code: string; isFirst: boolean }): JSX.Element {
  const [typed, setTyped] = useState("");
  const [trouble, setTrouble] = useState<Problem>();
  const joining = useRequest();
  function submit(event: Event): void {
    event.preventDefault();
    joining.run(async () => {
      const key = await enterByPass(code, typed, setTrouble).finally(() => setTrouble(undefined));
      // If the answer was slow, another pupil may be playing by now, and keeps the screen.
      if (!seatsIn(code).some((seat) => seat.isPlaying && !isLongAway(seat))) enter(code, key);
    });
  }
  return (
    <form onSubmit={submit}>
      <CodeField label={text.pupil.passLabel} example="BCD 347" value={typed} onChange={setTyped} />
      <Alert>{trouble ? troubleLine(trouble) : joining.error}</Alert>
      <button type="submit" class={isFirst ? "button primary" : "button"} aria-disabled={joining.isBusy}>
        {text.pupil.join}
      </button>
    </form>
  );
}

/** Returns her key on this device. One that it has for her is used again, so that it takes no other device's place. */
export async function enterByPass(code: string, typed: string, onTrouble: (problem: Problem) => void): Promise<string> {
  const pass = readSymbols(typed);
  const key = seatsIn(code).find(({ passes }) => passes?.includes(pass))?.key ?? newPlayerKey();
  keepSeat(
    seatFrom(
      await untilAnswered(() => api<Seat>("POST", `/rooms/${code}/players`, { pass }, key), onTrouble),
      key,
      pass,
    ),
  );
  return key;
}

/** Joins with a typed name or a suggested one. */
function NewPupil({ room, isFirst }: { room: RoomView; isFirst: boolean }): JSX.Element {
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
    enter(room.code, key);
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
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <Alert>{trouble ? troubleLine(trouble) : joining.error}</Alert>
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
