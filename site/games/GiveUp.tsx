import type { JSX } from "preact";
import type { PlayerMove } from "../session/client.ts";
import { wouldBeLate } from "../session/daily.ts";
import type { ShownGame } from "../session/steps.ts";
import { text } from "../text/dialogs.ts";
import { Confirm } from "../ui/Confirm.tsx";
import type { DialogProps } from "../ui/Dialog.tsx";

export function GiveUp({
  saved,
  onPlay,
  onClose,
}: DialogProps & { saved: ShownGame; onPlay(move: PlayerMove): void }): JSX.Element {
  const { title, warning, dailyWarning, keepPlaying, confirm } = text.giveUp;
  const { daily } = saved.view;
  return (
    <Confirm
      title={title}
      cancelLabel={keepPlaying}
      confirmLabel={confirm}
      onConfirm={() => onPlay({ type: "give-up" })}
      onClose={onClose}
    >
      <p>
        {warning} {daily && !wouldBeLate(daily, saved, Date.now()) && dailyWarning}
      </p>
    </Confirm>
  );
}
