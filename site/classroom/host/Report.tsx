import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, api, readReply, request } from "../../api.ts";
import { explain, text as hostText } from "../../text/host.ts";
import { Alert } from "../../ui/Alert.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { download } from "../../ui/download.ts";
import { LinkField } from "../../ui/LinkField.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { resultsPath, roomPath, wallPath } from "../addresses.ts";
import { Privacy } from "../Privacy.tsx";
import { findingsOf } from "./findings.ts";
import { Glance } from "./Glance.tsx";
import { Grid } from "./Grid.tsx";
import type { Hosted } from "./hosted.ts";
import { forgetRoom, type MyRoom } from "./my-rooms.ts";
import { PupilDialog, UndoRemoval } from "./PupilDialog.tsx";
import { isHeldBack } from "./shown-names.ts";
import "./report.css";

const text = hostText.report;

/** The teacher's own screen: the results, and all that she can do to the room. */
export function Report({ hosted }: { hosted: Hosted }): JSX.Element {
  const { mine, results } = hosted;
  const { room, players } = results;
  const [chosenId, setChosenId] = useState<number>();
  const changing = useRequest(explain);
  const downloading = useRequest(explain);
  const findings = findingsOf(results);
  const chosen = players.find(({ id }) => id === chosenId);
  const heldBack = players.filter((player) => !player.removed && isHeldBack(hosted, player));

  return (
    <div class="page wide report">
      <div class="report-top">
        <div>
          <h1 dir="auto">{room.title}</h1>
          <p class="note">
            {hostText.summary(hostText.pupils(findings.pupils.length), hostText.codeKeptUntil(room.code, room.expires))}
          </p>
        </div>
        <div class="row even">
          <a class="button" href={wallPath(room.code)}>
            {hostText.projector}
          </a>
          <button type="button" class="button" onClick={() => downloading.run(() => downloadCsv(mine))}>
            {text.download}
          </button>
        </div>
      </div>
      <Alert>{downloading.error}</Alert>
      {room.status !== "open" && <p class="notice">{hostText.wall.statuses[room.status]}</p>}
      {heldBack.length > 0 && <p class="notice">{text.heldBack(heldBack.map(({ name }) => name))}</p>}

      {findings.pupils.length === 0 ? (
        <p class="notice">{text.nobodyYet}</p>
      ) : (
        <>
          <Glance room={room} findings={findings} />
          <p class="note">{text.rule}</p>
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
            legend={text.status}
            options={text.statuses}
            value={room.status}
            onChange={(status) => changing.run(() => hosted.setStatus(status))}
          />
          <p class="note">{text.aboutStatus[room.status]}</p>
          <Alert>{changing.error}</Alert>
          <LinkField label={text.pupilLink} path={roomPath(room.code)} />
        </section>
        <section class="card">
          <LinkField label={text.privateLink} path={resultsPath(room.code, mine.hostKey)} />
          <p class="note">{text.privateNote}</p>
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

async function downloadCsv({ code, hostKey, title }: MyRoom): Promise<void> {
  const response = await request("GET", `/rooms/${code}/results.csv`, undefined, hostKey);
  // Anything else is a refusal or a Wi-Fi login page, and reading it as a reply says which.
  if (!response.headers.get("Content-Type")?.startsWith("text/csv")) return readReply(response);
  download(`${title} ${code}.csv`, await response.blob());
}

function DeleteRoom({ mine: { code, hostKey } }: { mine: MyRoom }): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  const deleting = useRequest(explain);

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
        {text.delete}
      </button>
      {isConfirming && (
        <Confirm
          title={text.deleteTitle}
          cancelLabel={text.keep}
          confirmLabel={text.confirmDelete}
          onConfirm={() => deleting.run(remove)}
          onClose={() => setConfirming(false)}
        >
          <p>{text.deleteWarning}</p>
          <Alert>{deleting.error}</Alert>
        </Confirm>
      )}
    </>
  );
}
