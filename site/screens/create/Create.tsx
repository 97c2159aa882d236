import type { JSX } from "preact";
import { MyRooms } from "../../classroom/MyRooms.tsx";
import { useHasRooms } from "../../classroom/on-server.ts";
import { useTitle } from "../../platform/navigation.ts";
import type { RouteTo } from "../../platform/routes.ts";
import { text } from "../../text/text.ts";
import { lazy } from "../../ui/lazy.tsx";
import "../../ui/page.css";
import "./create.css";
import "./editor/editor.css";
import { classPath, editPath, playPath } from "../../platform/routes.ts";
import { myLists } from "../../session/my-lists.ts";
import { Challenge } from "./Challenge.tsx";
import { QrScreen, SharedList } from "./SharedList.tsx";

// The editor needs the reader, and so loads apart from the rest, which an old browser can still use.
const editors = async () => (await import("./editors.tsx")).ready();
const NewList = canReadFiles() ? lazy(async () => (await editors()).NewList, "teacher") : BrowserTooOld;
const EditList = canReadFiles() ? lazy(async () => (await editors()).EditList, "teacher") : EditingTooOld;

export function Create(shown: RouteTo<"create">): JSX.Element {
  useTitle(text.player.makeList);
  const hasRooms = useHasRooms();
  if (shown.view === "qr") return <QrScreen id={shown.id} options={shown.options} />;
  if (shown.view === "edit")
    return <EditList key={shown.id + shown.ownerKey} id={shown.id} keyInLink={shown.ownerKey} />;
  if (shown.view === "share") return <SharedList id={shown.id} after={shown.after} />;
  const isChallenge = shown.view === "challenge";
  return (
    <div class="page wide">
      <h1>{text.teacher.heading}</h1>
      <div class="segments">
        <a href="/create" aria-current={!isChallenge && "page"}>
          {text.teacher.listTab}
        </a>
        <a href="/create#challenge" aria-current={isChallenge && "page"}>
          {text.teacher.challengeTab}
        </a>
      </div>
      {isChallenge ? <Challenge /> : <NewList />}
      <MyLists />
      {hasRooms && <MyRooms />}
    </div>
  );
}

function BrowserTooOld(): JSX.Element {
  return <p class="notice">{text.teacher.browserTooOld}</p>;
}

function EditingTooOld(): JSX.Element {
  return (
    <div class="page">
      <h1>{text.teacher.editing.heading}</h1>
      <BrowserTooOld />
    </div>
  );
}

/** The reader of word files needs lookbehind in patterns (Safari 16.4) and Intl.Segmenter (Firefox 125). */
function canReadFiles(): boolean {
  // The build turns this pattern into a call, so an old browser fails here and not on loading the file.
  try {
    return /(?<=a)/.test("a") && "Segmenter" in Intl;
  } catch {
    return false;
  }
}

function MyLists(): JSX.Element {
  const lists = myLists.read();
  return (
    <section class="owned my-lists">
      <h2>{text.teacher.myLists}</h2>
      {lists.length === 0 && <p class="note">{text.teacher.noLists}</p>}
      <ul>
        {lists.map((list) => (
          <li key={list.id} class="card">
            <p>
              <b dir="auto">{list.title}</b> <span class="note">{text.teacher.words(list.size)}</span>
            </p>
            <div class="row">
              <a class="link" href={playPath(list.id, list.linkOptions)}>
                {text.teacher.play}
              </a>
              <a class="link" href={classPath(list.id)}>
                {text.explorer.playWithClass}
              </a>
              <a class="link" href={`/create#share=${list.id}`}>
                {text.teacher.share}
              </a>
              <a class="link" href={editPath(list)}>
                {text.teacher.edit}
              </a>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
