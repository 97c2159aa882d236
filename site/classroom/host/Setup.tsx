import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS, ROOM_LIMITS } from "../../../core/contract/limits.ts";
import type { OpenedRoomReply } from "../../../core/contract/room-replies.ts";
import type { RoomRequest } from "../../../core/contract/room-requests.ts";
import { isSharedId } from "../../../core/lists/ids.ts";
import { api } from "../../api.ts";
import { ownWordsAt } from "../../lesson/own-words.ts";
import { useTitle } from "../../navigation.ts";
import type { OwnPath } from "../../state/plan.ts";
import { text as dialogText } from "../../text/dialogs.ts";
import { explain, text as hostText } from "../../text/host.ts";
import { text as pupilText } from "../../text/pupil.ts";
import { text as teamText } from "../../text/teams.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { useListOnServer } from "../../use-list-on-server.ts";
import { wallPath } from "../addresses.ts";
import { Privacy } from "../Privacy.tsx";
import { TEAM_COUNTS } from "../teams/match.ts";
import { useHasRooms } from "../use-has-rooms.ts";
import { rememberRoom } from "./my-rooms.ts";

const text = hostText.setup;

const USUAL_MISSES = 7;

export function ListSetup({ id }: { id: string }): JSX.Element {
  const list = useListOnServer(id);
  if (list === "gone") return <NoWords reason="list_not_found" />;
  // A teacher's own list is a lesson, and is played whole. A shipped one is a pool to draw from.
  const usualSize = isSharedId(id) ? ROOM_LIMITS.words : ROOM_LIMITS.usualWords;
  return <Setup {...list} usualSize={usualSize} path={`/l/${encodeURIComponent(id)}`} source={() => ({ list: id })} />;
}

export function OwnSetup({ path }: { path: OwnPath }): JSX.Element {
  const own = ownWordsAt(path);
  if (!own) return <NoWords reason="no_entries" />;
  const { title, language, words } = own;
  // They are kept shuffled, so the first few are a fair draw, and fit in a request however long the list is.
  const source = (size: number): RoomRequest => ({ title, language, words: words.slice(0, size) });
  return <Setup title={title} size={words.length} usualSize={ROOM_LIMITS.words} path={path} source={source} />;
}

function NoWords({ reason }: { reason: "list_not_found" | "no_entries" }): JSX.Element {
  return (
    <div class="page">
      <h1>{dialogText.playWithClass}</h1>
      <Alert>{explain({ reason })}</Alert>
    </div>
  );
}

interface Props {
  /** These two are unknown until the server has answered. */
  title?: string;
  size?: number;
  usualSize: number;
  /** The address that plays these words. */
  path: string;
  source(size: number): RoomRequest;
}

/** From a list to a room or to teams. Every setting has a default, so either is one tap. */
function Setup({ title, size: listSize, usualSize, path, source }: Props): JSX.Element {
  useTitle(dialogText.playWithClass);
  const hasRooms = useHasRooms();
  const opening = useRequest(explain);
  const [clue, setClue] = useState<NonNullable<RoomRequest["clue"]>>("shown");
  const [maxMisses, setMaxMisses] = useState(USUAL_MISSES);
  const [chosenSize, setSize] = useState(usualSize);
  const mostWords = Math.min(listSize ?? ROOM_LIMITS.words, ROOM_LIMITS.words);
  const size = Math.min(chosenSize, mostWords);

  async function openRoom(): Promise<string> {
    const { room, hostKey } = await api<OpenedRoomReply>("POST", "/rooms", { ...source(size), size, maxMisses, clue });
    rememberRoom(room, hostKey);
    return wallPath(room.code);
  }

  function teamsPath(count: number): string {
    const query = new URLSearchParams({ teams: `${count}` });
    if (clue === "shown") query.set("clue", clue);
    if (maxMisses !== USUAL_MISSES) query.set("misses", `${maxMisses}`);
    return `${path}?${query}`;
  }

  return (
    <div class="page">
      <h1>{dialogText.playWithClass}</h1>
      <p class="chosen-list">
        <b dir="auto">{title}</b> <span class="note">{listSize && pupilText.words(listSize)}</span>
      </p>
      {hasRooms && (
        <section class="card">
          <h2>{text.roomTitle}</h2>
          <p>
            {text.roomAbout} {listSize && size < listSize && text.sizeNote(size, listSize)}
          </p>
          <Alert>{opening.error}</Alert>
          <button
            type="button"
            class="button primary"
            aria-disabled={opening.isBusy}
            onClick={() => opening.run(openRoom)}
          >
            {text.open}
          </button>
        </section>
      )}
      <section class="card">
        <h2>{text.teamsTitle}</h2>
        <p>{text.teamsAbout}</p>
        <div class="row even">
          {TEAM_COUNTS.map((count) => (
            <a key={count} class="button" href={teamsPath(count)}>
              {teamText.count(count)}
            </a>
          ))}
        </div>
      </section>
      <Choice legend={text.clue} options={text.clues} value={clue} onChange={(chosen) => setClue(chosen)} />
      {clue === "never" && <p class="note">{text.neverNote}</p>}
      <div class="fields">
        <Count label={text.misses} most={LIMITS.maxMisses} value={maxMisses} onChange={setMaxMisses} />
        {hasRooms && <Count label={text.size} most={mostWords} value={size} onChange={setSize} />}
      </div>
      {hasRooms && <Privacy />}
    </div>
  );
}

interface CountProps {
  label: string;
  most: number;
  value: number;
  onChange(value: number): void;
}

function Count({ label, most, value, onChange }: CountProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most }, (_, index) => (
          <option key={index} value={index + 1}>
            {index + 1}
          </option>
        ))}
      </select>
    </label>
  );
}
