import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS, ROOM_LIMITS } from "../../../core/base/limits.ts";
import type { OpenedRoomReply } from "../../../core/contract/room-replies.ts";
import type { RoomRequest } from "../../../core/contract/room-requests.ts";
import { FIRST_WORDS, isSharedId } from "../../../core/lists/ids.ts";
import { rememberRoom } from "../../classroom/MyRooms.tsx";
import { useHasRooms, useListOnServer } from "../../classroom/on-server.ts";
import { Passphrase, postAsStaff } from "../../classroom/Passphrase.tsx";
import { Privacy } from "../../classroom/Privacy.tsx";
import { TeamCounts } from "../../classroom/TeamCounts.tsx";
import { useTitle } from "../../platform/navigation.ts";
import { type KeyboardOptions, type OwnPath, queryOf, unusualIn, wallPath } from "../../platform/routes.ts";
import { findMyList } from "../../session/my-lists.ts";
import { ownWordsAt } from "../../session/own-words.ts";
import { explain, text } from "../../text/text.ts";
import { Alert, Choice, KeyboardChoices } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";

interface Options extends KeyboardOptions {
  clue: NonNullable<RoomRequest["clue"]>;
  maxMisses: number;
  size: number;
}

export function ListSetup({ id }: { id: string }): JSX.Element {
  const list = useListOnServer(id);
  if (list === "gone") return <NoWords reason="list_not_found" />;
  // A teacher's own list is a lesson, and is played whole. A shipped one is a pool to draw from.
  const usualSize = isSharedId(id) ? ROOM_LIMITS.words : ROOM_LIMITS.usualWords;
  const ownerKey = findMyList(id)?.ownerKey;
  const source = ownerKey || !isSharedId(id) ? (): RoomRequest => ({ list: id, ownerKey }) : undefined;
  return <Setup {...list} usualSize={usualSize} path={`/l/${encodeURIComponent(id)}`} source={source} />;
}

export function OwnSetup({ path }: { path: OwnPath }): JSX.Element {
  const own = ownWordsAt(path);
  if (!own) return <NoWords reason="no_entries" />;
  const { title, language, clueLanguage, words } = own;
  // They are kept shuffled, so the first few are a fair draw, and fit in a request however long the list is.
  const source = (size: number): RoomRequest => ({ title, language, clueLanguage, words: words.slice(0, size) });
  return <Setup title={title} size={words.length} usualSize={ROOM_LIMITS.words} path={path} source={source} />;
}

function NoWords({ reason }: { reason: "list_not_found" | "no_entries" }): JSX.Element {
  return (
    <div class="page">
      <h1>{text.explorer.playWithClass}</h1>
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
  /** None for someone else's list, since a room's host sees the words. */
  source?(size: number): RoomRequest;
}

/** From a list to a room or to teams. Every setting has a default, so either is one tap. */
function Setup({ title, size: listSize, usualSize, path, source }: Props): JSX.Element {
  useTitle(text.explorer.playWithClass);
  const hasRooms = useHasRooms() && source !== undefined;
  const opening = useRequest();
  const usual: Options = { clue: "shown", maxMisses: 7, size: usualSize };
  const [options, setOptions] = useState<Options>(history.state?.classOptions ?? usual);
  const { clue, maxMisses } = options;
  const mostWords = Math.min(listSize ?? ROOM_LIMITS.words, ROOM_LIMITS.words);
  const size = Math.min(options.size, mostWords);

  function set(changes: Partial<Options>): void {
    const classOptions = { ...options, ...changes };
    // Kept in the history, for the way back.
    history.replaceState({ ...history.state, classOptions }, "");
    setOptions(classOptions);
  }

  async function openRoom(): Promise<string> {
    const { room, hostKey } = await postAsStaff<OpenedRoomReply>("/rooms", {
      ...source?.(size),
      size,
      maxMisses,
      clue,
      ...unusualIn(options),
    });
    rememberRoom(room, hostKey);
    return wallPath(room.code);
  }

  const teamOptions = queryOf({ ...options, showsClue: clue === "shown" });
  if (clue !== "shown" && path.includes(FIRST_WORDS)) teamOptions.set("clue", "asked");
  if (maxMisses !== 7) teamOptions.set("misses", `${maxMisses}`);

  return (
    <div class="page">
      <h1>{text.explorer.playWithClass}</h1>
      <p class="chosen-list">
        <b dir="auto">{title}</b> <span class="note">{listSize && text.teacher.words(listSize)}</span>
      </p>
      <Choice
        legend={text.teacher.setup.clue}
        options={text.teacher.setup.clues}
        value={clue}
        onChange={(chosen) => set({ clue: chosen })}
      />
      {clue === "never" && <p class="note">{text.teacher.setup.neverNote}</p>}
      <div class="fields">
        <KeyboardChoices value={options} onChange={set} />
      </div>
      <div class="row counts">
        <Count
          label={text.teacher.setup.misses}
          most={LIMITS.maxMisses}
          value={maxMisses}
          onChange={(count) => set({ maxMisses: count })}
        />
        {hasRooms && (
          <Count
            label={text.teacher.setup.size}
            most={mostWords}
            value={size}
            onChange={(count) => set({ size: count })}
          />
        )}
      </div>
      {hasRooms && (
        <section class="card">
          <h2>{text.teacher.setup.roomTitle}</h2>
          <p>
            {text.teacher.setup.roomAbout} {listSize && size < listSize && text.teacher.setup.sizeNote(size, listSize)}
          </p>
          <Alert>{opening.error}</Alert>
          <button
            type="button"
            class="button primary"
            aria-disabled={opening.isBusy}
            onClick={() => opening.run(openRoom)}
          >
            {text.teacher.setup.open}
          </button>
        </section>
      )}
      {!source && <p class="notice">{text.teacher.setup.ownerOnly}</p>}
      <section class="card">
        <h2>{text.teacher.setup.teamsTitle}</h2>
        <p>{text.teacher.setup.teamsAbout}</p>
        <TeamCounts path={path} query={teamOptions} />
      </section>
      {hasRooms && <Privacy />}
      <Passphrase request={opening} onRetry={() => opening.run(openRoom)} />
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
