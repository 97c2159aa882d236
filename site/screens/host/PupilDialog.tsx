import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlayerKeyReply, PlayerView } from "../../../core/contract/room-replies.ts";
import type { PlayerRequest } from "../../../core/contract/room-requests.ts";
import { api } from "../../platform/api.ts";
import { focusMain } from "../../platform/navigation.ts";
import { roomPath } from "../../platform/routes.ts";
import { text } from "../../text/text.ts";
import { LinkField } from "../../ui/CopyButton.tsx";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { useRequest } from "../../ui/requests.ts";
import { type Hosted, hasRudeName, projectedName } from "./hosted.ts";

interface PupilProps {
  hosted: Hosted;
  player: PlayerView;
}

/** What a teacher can do to one pupil. While it is projected it shows neither a hidden name nor a key. */
export function PupilDialog({
  hosted,
  player,
  isProjected,
  onClose,
}: PupilProps & DialogProps & { isProjected?: boolean }): JSX.Element {
  const { code, hostKey } = hosted.mine;
  const title = isProjected ? projectedName(hosted, player) : player.name;
  const [name, setName] = useState(title === player.name ? title : "");
  const [newKey, setNewKey] = useState<string>();
  const changing = useRequest();
  const edit = (changes: PlayerRequest): void =>
    changing.run(() => hosted.live.change(`/players/${player.id}`, changes));

  function rename(event: Event): void {
    event.preventDefault();
    changing.run(() => hosted.live.change(`/players/${player.id}`, { name }).then(onClose));
  }

  async function moveDevice(): Promise<void> {
    const { playerKey } = await api<PlayerKeyReply>(
      "POST",
      `/rooms/${code}/players/${player.id}/key`,
      undefined,
      hostKey,
    );
    setNewKey(playerKey);
  }

  // The dialog stays, so that a slip is undone where it was made.
  if (player.removed) {
    return (
      <Dialog title={title} onClose={onClose}>
        <UndoRemoval hosted={hosted} player={player} name={title} onUndone={onClose} takesFocus />
      </Dialog>
    );
  }
  if (newKey) {
    return (
      <Dialog title={title} onClose={onClose}>
        <QrCode link={location.origin + roomPath(code, newKey)} label={text.teacher.pupil.moveQr} />
        <LinkField label={text.teacher.pupil.moveLink} path={roomPath(code, newKey)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="row link-field" onSubmit={rename}>
        <label>
          {text.teacher.pupil.name}
          <input value={name} dir="auto" autocomplete="off" onInput={(event) => setName(event.currentTarget.value)} />
        </label>
        <button type="submit" class="button primary">
          {text.teacher.pupil.rename}
        </button>
      </form>
      <Alert>{changing.problem?.reason === "name_taken" ? text.teacher.pupil.nameTaken : changing.error}</Alert>
      {!isProjected && hasRudeName(hosted, player) && (
        <label class="check">
          <input
            type="checkbox"
            checked={player.approved ?? false}
            onChange={() => edit({ approved: !player.approved })}
          />
          {text.teacher.pupil.showName}
        </label>
      )}
      <button type="button" class="button" onClick={() => edit({ removed: true })}>
        {text.teacher.pupil.remove}
      </button>
      {!isProjected && (
        <>
          <button type="button" class="button" onClick={() => changing.run(moveDevice)}>
            {text.teacher.pupil.move}
          </button>
          <p class="note">{text.teacher.pupil.moveNote}</p>
        </>
      )}
    </Dialog>
  );
}

interface UndoProps extends PupilProps {
  name: string;
  onUndone?(): void;
  takesFocus?: boolean;
}

export function UndoRemoval({ hosted, player, name, onUndone = focusMain, takesFocus }: UndoProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const restoring = useRequest();
  const restore = (): void =>
    restoring.run(() => hosted.live.change(`/players/${player.id}`, { removed: false }).then(onUndone));
  useLayoutEffect(() => void (takesFocus && button.current?.focus()), []);
  return (
    <div class="removal">
      <p>{text.teacher.pupil.wasRemoved(name)}</p>
      <button ref={button} type="button" class="link" aria-label={text.teacher.pupil.undoFor(name)} onClick={restore}>
        {text.teacher.pupil.undo}
      </button>
      <Alert>{restoring.error}</Alert>
    </div>
  );
}
