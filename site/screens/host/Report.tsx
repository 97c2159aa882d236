import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Results } from "../../../core/contract/room-replies.ts";
import { sheetOf } from "../../../core/room/sheet.ts";
import type { MyRoom } from "../../classroom/MyRooms.tsx";
import { forgetRoom } from "../../classroom/MyRooms.tsx";
import { Privacy } from "../../classroom/Privacy.tsx";
import { ApiError, api } from "../../platform/api.ts";
import { download } from "../../platform/download.ts";
import { resultsPath, roomPath, wallPath } from "../../platform/routes.ts";
import { localDateAt } from "../../session/calendar.ts";
import { text } from "../../text/text.ts";
import { LinkField } from "../../ui/CopyButton.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Alert, Choice } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { findingsOf } from "./findings.ts";
import { Glance } from "./Glance.tsx";
import { Grid } from "./Grid.tsx";
import { type Hosted, isHeldBack } from "./hosted.ts";
import { PupilDialog, UndoRemoval } from "./PupilDialog.tsx";
import { workbookOf } from "./workbook.ts";
import "./report.css";

/** The teacher's own screen: the results, and all that she can do to the room. */
export function Report({ hosted }: { hosted: Hosted }): JSX.Element {
  const { mine, results } = hosted;
  const { room, players } = results;
  const [chosenId, setChosenId] = useState<number>();
  const changing = useRequest();
  const findings = findingsOf(results);
  const chosen = players.find(({ id }) => id === chosenId);
  const heldBack = players.filter((player) => !player.removed && isHeldBack(hosted, player));

  return (
    <div class="page wide report">
      <div class="report-top">
        <div>
          <h1 dir="auto">{room.title}</h1>
          <p class="note">
            {text.teacher.summary(
              text.teacher.pupils(findings.pupils.length),
              text.teacher.codeKeptUntil(room.code, localDateAt(room.expires), room.expires),
            )}
          </p>
        </div>
        <div class="row even">
          <a class="button" href={wallPath(room.code)}>
            {text.teacher.projector}
          </a>
          <button type="button" class="button" onClick={() => downloadResults(results)}>
            {text.teacher.report.download}
          </button>
        </div>
      </div>
      {room.status !== "open" && <p class="notice">{text.teacher.wall.statuses[room.status]}</p>}
      {heldBack.length > 0 && <p class="notice">{text.teacher.report.heldBack(heldBack.map(({ name }) => name))}</p>}

      {findings.pupils.length === 0 ? (
        <p class="notice">{text.teacher.report.nobodyYet}</p>
      ) : (
        <>
          <Glance room={room} findings={findings} />
          <p class="note">{text.teacher.report.rule}</p>
        </>
      )}
      {players
        .filter(({ removed }) => removed)
        .map((player) => (
          <UndoRemoval key={player.id} hosted={hosted} player={player} name={player.name} />
        ))}
      <Grid room={room} findings={findings} onChoose={setChosenId} />

      <div class="room-settings">
        <section class="card">
          <Choice
            legend={text.teacher.report.status}
            options={text.teacher.report.statuses}
            value={room.status}
            onChange={(status) => changing.queue(() => hosted.live.change("", { status }))}
          />
          <p class="note">{text.teacher.report.aboutStatus[room.status]}</p>
          <Alert>{changing.error}</Alert>
          <LinkField label={text.teacher.report.pupilLink} path={roomPath(room.code)} />
        </section>
        <section class="card">
          <LinkField label={text.teacher.report.privateLink} path={resultsPath(room.code, mine.hostKey)} />
          <p class="note">{text.teacher.report.privateNote}</p>
        </section>
      </div>
      <div class="row more">
        <Privacy />
        <DeleteRoom mine={mine} />
      </div>
      {chosen && <PupilDialog hosted={hosted} player={chosen} onClose={() => setChosenId(undefined)} />}
    </div>
  );
}

/** Made here, and not by the API, so that it is in her language and needs no connection. */
function downloadResults(results: Results): void {
  const { title, code } = results.room;
  download(`${title} ${code}.xlsx`, workbookOf(text.teacher.results, sheetOf(results, text.teacher.sheet)));
}

function DeleteRoom({ mine: { code, hostKey } }: { mine: MyRoom }): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  const deleting = useRequest();

  async function remove(): Promise<string> {
    await api("DELETE", `/rooms/${code}`, undefined, hostKey).catch((error) => {
      const isGoneAlready = error instanceof ApiError && error.code === "room_not_found";
      if (!isGoneAlready) throw error;
    });
    forgetRoom(code);
    return "/create";
  }

  return (
    <>
      <button type="button" class="link" onClick={() => setConfirming(true)}>
        {text.teacher.report.delete}
      </button>
      {isConfirming && (
        <Confirm
          title={text.teacher.report.deleteTitle}
          cancelLabel={text.teacher.report.keep}
          confirmLabel={text.teacher.report.confirmDelete}
          onConfirm={() => deleting.run(remove)}
          onClose={() => setConfirming(false)}
        >
          <p>{text.teacher.report.deleteWarning}</p>
          <Alert>{deleting.error}</Alert>
        </Confirm>
      )}
    </>
  );
}
