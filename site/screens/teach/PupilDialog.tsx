import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PassHolder, PlayerView, PupilReport } from "../../../core/contract/room-replies.ts";
import type { PlayerRequest } from "../../../core/contract/room-requests.ts";
import { classPath } from "../../classroom/addresses.ts";
import { askClass } from "../../classroom/my-rooms.ts";
import { focusMain } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { Erase } from "./changes.tsx";
import { type Hosted, hasRudeName, projectedName } from "./hosted.ts";
import { PassCard } from "./PassCard.tsx";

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
  const { mine } = hosted;
  const route = `/players/${player.id}`;
  const title = isProjected ? projectedName(hosted, player) : player.name;
  const [name, setName] = useState(title === player.name ? title : "");
  const [holder, setHolder] = useState<PassHolder>();
  const changing = useRequest();
  const edit = (changes: PlayerRequest): void => changing.run(() => hosted.live.change(route, changes));

  function rename(event: Event): void {
    event.preventDefault();
    changing.run(() => hosted.live.change(route, { name }).then(onClose));
  }

  const showCard = async (): Promise<void> => setHolder((await askClass<PupilReport>(mine, "GET", route)).player);
  const replacePass = async (): Promise<void> => setHolder(await askClass<PassHolder>(mine, "POST", `${route}/pass`));
  const erase = (
    <Erase
      label={text.teacher.pupil.erase}
      warning={text.teacher.pupil.eraseWarning(title)}
      onErase={() => hosted.live.change(route, undefined, "DELETE").then(onClose)}
    />
  );

  // The dialog stays, so that a slip is undone where it was made.
  if (player.removed) {
    return (
      <Dialog title={title} onClose={onClose}>
        <UndoRemoval hosted={hosted} player={player} name={title} onUndone={onClose} takesFocus />
      </Dialog>
    );
  }
  if (holder) {
    return (
      <Dialog title={title} onClose={onClose}>
        <PassCard mine={mine} pupil={holder} />
        <button type="button" class="button" onClick={() => changing.run(replacePass)}>
          {text.teacher.pupil.newPass}
        </button>
        <p class="note">{text.teacher.pupil.newPassNote}</p>
        <Alert>{changing.error}</Alert>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {!isProjected && (
        <div class="row even">
          <a class="button primary" href={classPath(mine.code, { page: "pupil", pupil: player.id })}>
            {text.teacher.pupil.report}
          </a>
          <button type="button" class="button" onClick={() => changing.run(showCard)}>
            {text.teacher.pupil.card}
          </button>
        </div>
      )}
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
      {!isProjected && erase}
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
      <Erase
        label={text.teacher.pupil.erase}
        warning={text.teacher.pupil.eraseWarning(name)}
        onErase={() => hosted.live.change(`/players/${player.id}`, undefined, "DELETE")}
      />
      <Alert>{restoring.error}</Alert>
    </div>
  );
}
