import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { classPath, editPath, newWordsPath, USES } from "../../classroom/addresses.ts";
import { homeLink } from "../../classroom/home-link.ts";
import { byTitle, hasExpired, type MyRoom, myRooms } from "../../classroom/my-rooms.ts";
import { useHasRooms } from "../../classroom/on-server.ts";
import { Privacy } from "../../classroom/Privacy.tsx";
import { useTitle } from "../../platform/navigation.ts";
import { wordsPath } from "../../platform/routes.ts";
import { localDateAt } from "../../session/calendar.ts";
import { myLists } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lists } from "../../ui/Lists.tsx";
import { HomeLink, Leave } from "./HomeLink.tsx";

/** Lists beyond these are a tap away, since by summer there are forty. */
const LISTS_AT_FIRST = 6;

/** A newcomer learns what this is. After that it is her classes and her lists. */
export function Home(): JSX.Element {
  useTitle(text.player.forTeachers);
  const { home } = text.teacher;
  const hasRooms = useHasRooms();
  const [rooms, lists] = [hasRooms ? myRooms.read() : [], myLists.read()];
  const [showsAll, setShowsAll] = useState(false);
  const isNew = rooms.length + lists.length === 0;
  const newest = [...lists].sort((a, b) => b.savedAt - a.savedAt);
  return (
    <div class="page home">
      <h1>{isNew ? home.welcome : text.player.forTeachers}</h1>
      {isNew && (
        <>
          <ol class="how">
            {Object.values(home.steps).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <a class="button primary large" href={newWordsPath("new")}>
            {home.start}
          </a>
          <p class="note">{home.promise}</p>
        </>
      )}
      {!isNew && !homeLink.read().isSaved && <HomeLink />}
      {!isNew && hasRooms && (
        <section class="owned">
          <h2>{home.myClasses}</h2>
          <ul>
            {[...rooms].sort(byTitle).map((room) => (
              <ClassCard key={room.code} room={room} />
            ))}
          </ul>
          <a class="link" href={newWordsPath("new")}>
            {home.newClass}
          </a>
        </section>
      )}
      {!isNew && (
        <section class="owned my-lists">
          <h2>{text.teacher.myLists}</h2>
          <ul>
            {newest.slice(0, showsAll ? undefined : LISTS_AT_FIRST).map((list) => (
              <li key={list.id} class="card">
                <p>
                  <b dir="auto">{list.title}</b> <span class="note">{text.teacher.words(list.size)}</span>
                </p>
                <div class="row">
                  {USES.filter((use) => hasRooms || use !== "class").map((use) => (
                    <a key={use} class="link" href={wordsPath({ list: list.id }, use)}>
                      {text.teacher.uses[use]}
                    </a>
                  ))}
                  <a class="link" href={editPath(list)}>
                    {text.teacher.edit}
                  </a>
                </div>
              </li>
            ))}
          </ul>
          {!showsAll && lists.length > LISTS_AT_FIRST && (
            <button type="button" class="link" onClick={() => setShowsAll(true)}>
              {home.allLists(lists.length)}
            </button>
          )}
        </section>
      )}
      <div class="row even">
        <a class="button" href="/create">
          {home.makeList}
        </a>
        <ReadyMade />
      </div>
      {!isNew && homeLink.read().isSaved && <HomeLink />}
      <div class="row more">
        {hasRooms && <Privacy />}
        {(!isNew || homeLink.read().secret) && <Leave />}
      </div>
    </div>
  );
}

function ClassCard({ room: { code, title, expires } }: { room: MyRoom }): JSX.Element {
  return (
    <li class="card">
      <p>
        <b dir="auto">{title}</b>{" "}
        <span class="note">
          {hasExpired({ expires })
            ? text.teacher.ended(localDateAt(expires))
            : text.teacher.codeKeptUntil(code, localDateAt(expires), expires)}
        </span>
      </p>
      <div class="row">
        <a class="button primary" href={newWordsPath(code)}>
          {text.teacher.home.newWords}
        </a>
        <a class="link" href={classPath(code)}>
          {text.teacher.results}
        </a>
        <a class="link" href={classPath(code, { page: "wall" })}>
          {text.teacher.home.showCode}
        </a>
      </div>
    </li>
  );
}

function ReadyMade(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { readyMade } = text.teacher.home;
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {readyMade}
      </button>
      {isOpen && (
        <Dialog title={readyMade} onClose={() => setOpen(false)}>
          <Lists addressFor={(list) => wordsPath({ list })} />
        </Dialog>
      )}
    </>
  );
}
