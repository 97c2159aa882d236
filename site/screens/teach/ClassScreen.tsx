import type { FunctionComponent, JSX } from "preact";
import { type ClassPage, classPath, newWordsPath, roomPath } from "../../classroom/addresses.ts";
import { askClass, forgetRoom } from "../../classroom/my-rooms.ts";
import { Privacy } from "../../classroom/Privacy.tsx";
import { ApiError } from "../../platform/api.ts";
import { localDateAt } from "../../session/calendar.ts";
import { text } from "../../text/text.ts";
import { LinkField } from "../../ui/CopyButton.tsx";
import { Alert, Choice } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { Erase, Rename } from "./changes.tsx";
import type { Hosted } from "./hosted.ts";
import { PupilPage } from "./PupilPage.tsx";
import { ReadAloud } from "./ReadAloud.tsx";
import { Cards, Register } from "./Register.tsx";
import { ShareTo } from "./Sharing.tsx";
import { TaskReport } from "./TaskReport.tsx";
import { Weeks } from "./Weeks.tsx";
import "./report.css";

const PAGES: Record<Exclude<ClassPage, "wall">, FunctionComponent<{ hosted: Hosted }>> = {
  task: TaskReport,
  weeks: Weeks,
  pupils: Register,
  pupil: PupilPage,
  cards: Cards,
  reading: ReadAloud,
};

/** The teacher's own screens of a class, and all that she can do to it. */
export function ClassScreen({ hosted }: { hosted: Hosted }): JSX.Element {
  const { room, players } = hosted.results;
  const { page } = hosted.address;
  const Page = PAGES[page as keyof typeof PAGES];
  const isTab = page === "task" || page === "weeks" || page === "pupils";
  return (
    <div class="page wide report">
      <div class="report-top unprinted">
        <div>
          <h1 dir="auto">{room.title}</h1>
          <p class="note">
            {text.teacher.summary(
              text.teacher.pupils(players.filter(({ removed }) => !removed).length),
              text.teacher.codeKeptUntil(room.code, localDateAt(room.expires), room.expires),
            )}
          </p>
        </div>
        <div class="row even">
          <a class="button" href={newWordsPath(room.code)}>
            {text.teacher.home.newWords}
          </a>
          <a class="button" href={classPath(room.code, { page: "wall" })}>
            {text.teacher.home.showCode}
          </a>
        </div>
      </div>
      <div class="segments tabs unprinted">
        {(["task", "weeks", "pupils"] as const).map((tab) => (
          <a key={tab} href={classPath(room.code, { page: tab })} aria-current={tab === page && "page"}>
            {text.teacher.classTabs[tab]}
          </a>
        ))}
      </div>
      {room.status === "closed" && <p class="notice">{text.teacher.wall.statuses.closed}</p>}
      <Page key={hosted.address.pupil} hosted={hosted} />
      {isTab && <Settings hosted={hosted} />}
    </div>
  );
}

function Settings({
  hosted: {
    mine,
    results: { room },
    live,
  },
}: {
  hosted: Hosted;
}): JSX.Element {
  const changing = useRequest();
  const { report } = text.teacher;
  async function remove(): Promise<string> {
    await askClass(mine, "DELETE", "").catch((error) => {
      const isGoneAlready = error instanceof ApiError && error.code === "room_not_found";
      if (!isGoneAlready) throw error;
    });
    forgetRoom(mine.code);
    return "/teach";
  }
  return (
    <>
      <div class="room-settings unprinted">
        <section class="card">
          <LinkField label={report.pupilLink} path={roomPath(room.code)} />
          <ShareTo path={roomPath(room.code)} />
          <Choice
            legend={report.status}
            options={report.statuses}
            value={room.status}
            onChange={(status) => changing.queue(() => live.change("", { status }))}
          />
          <p class="note">{report.aboutStatus[room.status]}</p>
          <Alert>{changing.error}</Alert>
        </section>
        <section class="card">
          <LinkField label={report.privateLink} path={classPath(room.code, { key: mine.hostKey })} />
          <p class="note">{report.privateNote}</p>
        </section>
      </div>
      <div class="row more unprinted">
        <Privacy />
        <Rename label={report.renameClass} title={room.title} onRename={(title) => live.change("", { title })} />
        <Erase label={report.delete} warning={report.deleteWarning} onErase={remove} />
      </div>
    </>
  );
}
