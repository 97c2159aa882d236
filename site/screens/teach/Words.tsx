import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hashText } from "../../../core/base/chance.ts";
import { LIMITS, ROOM_LIMITS } from "../../../core/base/limits.ts";
import { ACTIVITY_NAMES, type ActivityName } from "../../../core/contract/names.ts";
import type { TaskRequest } from "../../../core/contract/room-requests.ts";
import { areTranslations } from "../../../core/languages/languages.ts";
import { isSharedId } from "../../../core/lists/ids.ts";
import { SHEET_NAMES } from "../../../core/sheets/words.ts";
import { editPath, printPath, type TeachView, USES, type Use } from "../../classroom/addresses.ts";
import { byTitle, hasExpired, type MyRoom, myRooms } from "../../classroom/my-rooms.ts";
import { useHasRooms, useListOnServer } from "../../classroom/on-server.ts";
import { Passphrase } from "../../classroom/Passphrase.tsx";
import { Privacy } from "../../classroom/Privacy.tsx";
import { TeamCounts } from "../../classroom/TeamCounts.tsx";
import { queryFor, rememberTeaching, setTask, settingsFor, unusedClassName } from "../../classroom/teaching.ts";
import { useTitle } from "../../platform/navigation.ts";
import { type OwnPath, wordsPath } from "../../platform/routes.ts";
import { settings, type Teaching } from "../../platform/settings.ts";
import { randomId } from "../../platform/storage.ts";
import { findMyList } from "../../session/my-lists.ts";
import { ownWordsAt } from "../../session/own-words.ts";
import { explain, text } from "../../text/text.ts";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { Options } from "./Options.tsx";
import { ListGone, Sharing } from "./Sharing.tsx";

/** Some words, and the ways to name them to the server and to the page. */
export interface Chosen {
  title?: string;
  /** Unknown until the server has answered. */
  size?: number;
  isOfTranslations: boolean;
  /** The address that plays them. */
  path: string;
  /** None for words that are only in this browser. */
  id?: string;
  /** None for someone else's list, since a class's teacher sees the words. */
  source?(size: number): TaskRequest;
  /** A teacher's own list is a lesson, and is set whole. A shipped one is a pool to draw from. */
  usualSize: number;
}

const OFFERED: Record<Use, ActivityName[]> = {
  class: [...ACTIVITY_NAMES],
  link: ["learn", "hangman", "spell", "scramble"],
  projector: ["hangman", "spell", "scramble"],
  print: [],
};

type Props = Extract<TeachView, { view: "words" }>;

export function Words(props: Props): JSX.Element {
  return props.list ? <ListWords {...props} id={props.list} /> : <OwnWordsHub {...props} path={props.own ?? "/play"} />;
}

function ListWords({ id, ...props }: Props & { id: string }): JSX.Element {
  const [list, mine] = [useListOnServer(id), findMyList(id)];
  if (list === "gone") return <ListGone id={id} />;
  const words: Chosen = {
    id,
    title: list?.title ?? mine?.title,
    size: list?.size ?? mine?.size,
    isOfTranslations: areTranslations(list?.language, list?.clueLanguage),
    path: `/l/${encodeURIComponent(id)}`,
    source: mine || !isSharedId(id) ? () => ({ list: id, ownerKey: mine?.ownerKey }) : undefined,
    usualSize: isSharedId(id) ? ROOM_LIMITS.words : ROOM_LIMITS.usualWords,
  };
  return <Hub {...props} words={words} />;
}

function OwnWordsHub({ path, ...props }: Props & { path: OwnPath }): JSX.Element {
  const own = ownWordsAt(path);
  if (!own) {
    return (
      <div class="page">
        <h1>{text.explorer.playWithClass}</h1>
        <Alert>{explain({ reason: "no_entries" })}</Alert>
      </div>
    );
  }
  const { title, language, clueLanguage, words } = own;
  // They are kept shuffled, so the first few are a fair draw, and fit in a request however long the list is.
  const source = (size: number): TaskRequest => ({ title, language, clueLanguage, words: words.slice(0, size) });
  return (
    <Hub
      {...props}
      words={{
        title,
        size: words.length,
        isOfTranslations: areTranslations(language, clueLanguage),
        path,
        source,
        usualSize: ROOM_LIMITS.words,
      }}
    />
  );
}

/** The one place where she says what to do with some words, and how. Every setting has a default. */
function Hub({ words, use: asked, after, list, own }: Props & { words: Chosen }): JSX.Element {
  useTitle(words.title);
  const hasRooms = useHasRooms();
  const uses = USES.filter((use) => (use === "class" ? hasRooms : use !== "link" || words.id));
  const use = uses.find((one) => one === (asked ?? (myRooms.read().length > 0 ? "class" : "link"))) ?? (uses[0] as Use);
  const [teaching, setTeaching] = useState<Teaching>(settings.read().teaching ?? {});
  const offered = OFFERED[use];
  const activity = offered.find((one) => one === teaching.activity) ?? offered[0] ?? "learn";
  const chosen = settingsFor(activity, teaching);
  const mine = list ? findMyList(list) : undefined;
  const { shared } = text.teacher;

  function change(changes: Teaching): void {
    setTeaching({ ...teaching, ...changes });
    rememberTeaching({ ...teaching, ...changes });
  }

  return (
    <div class="page hub">
      <h1 dir="auto">{words.title ?? shared.untitled}</h1>
      <p class="note" role="status">
        {words.size && (after ? shared.saved(words.size) : text.teacher.words(words.size))}{" "}
        {after === "merged" ? shared.mergedSave : after === "edited" && shared.editedSave}
        {mine && (
          <a class="link" href={editPath(mine)}>
            {text.teacher.edit}
          </a>
        )}
      </p>
      <div class="segments tabs">
        {uses.map((one) => (
          <a
            key={one}
            href={wordsPath(list ? { list } : { own: own ?? "/play" }, one)}
            aria-current={one === use && "page"}
          >
            {text.teacher.uses[one]}
          </a>
        ))}
      </div>
      {offered.length > 0 && (
        <Options offered={offered} value={chosen} words={words} hasSize={use === "class"} onChange={change} />
      )}
      {use === "class" && <ForClass words={words} teaching={chosen} />}
      {use === "link" && words.id && (
        <Sharing id={words.id} title={words.title ?? shared.untitled} query={queryFor(chosen)} />
      )}
      {use === "print" && (
        <ul class="sheet-choices">
          {SHEET_NAMES.map((name) => (
            <li key={name}>
              <a class="card" href={printPath(list ? { list } : { own: own ?? "/play" }, name)}>
                <b>{text.teacher.print.sheets[name]}</b> <span class="note">{text.teacher.print.about[name]}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {use === "projector" && (
        <section class="card">
          <p>{text.teacher.setup.teamsAbout}</p>
          <TeamCounts path={words.path} query={queryFor(chosen)} />
        </section>
      )}
    </div>
  );
}

function ForClass({ words, teaching }: { words: Chosen; teaching: Teaching }): JSX.Element {
  const { setup } = text.teacher;
  const setting = useRequest();
  const [name, setName] = useState("");
  const [visit] = useState(randomId);
  const rooms = myRooms
    .read()
    .filter((room) => !hasExpired(room))
    .sort(byTitle);
  if (!words.source) return <p class="notice">{setup.ownerOnly}</p>;
  const size = Math.min(teaching.size ?? words.usualSize, words.size ?? ROOM_LIMITS.words);

  function set(room?: MyRoom): void {
    // The same wish again is the same task, since the first answer may have been lost.
    const requestId = `${visit}-${hashText(JSON.stringify(teaching))}`;
    setting.run(() =>
      setTask(room, {
        ...words.source?.(size),
        ...teaching,
        size,
        requestId,
        name: name.trim(),
      }),
    );
  }

  return (
    <>
      <section class="card">
        <p>
          {setup.roomAbout} {words.size && size < words.size && setup.sizeNote(size, words.size)}
        </p>
        {rooms.map((room) => (
          <button
            key={room.code}
            type="button"
            class="button primary"
            aria-disabled={setting.isBusy}
            onClick={() => set(room)}
          >
            {setup.setFor(room.title)}
          </button>
        ))}
        <label>
          {setup.className}
          <input
            value={name}
            placeholder={unusedClassName()}
            maxLength={LIMITS.titleLength}
            dir="auto"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <button
          type="button"
          class={rooms.length > 0 ? "button" : "button primary"}
          aria-disabled={setting.isBusy}
          onClick={() => set()}
        >
          {setup.setForNew}
        </button>
        <Alert>{setting.error}</Alert>
      </section>
      <Privacy />
      <Passphrase request={setting} onRetry={() => set()} />
    </>
  );
}
