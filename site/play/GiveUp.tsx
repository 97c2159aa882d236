import type { JSX } from "preact";
import type { PlayerMove } from "../state/client.ts";
import type { Plan } from "../state/plan.ts";
import { text } from "../text/dialogs.ts";
import { Confirm } from "../ui/Confirm.tsx";
import type { DialogProps } from "../ui/Dialog.tsx";

export function GiveUp({
  plan,
  onPlay,
  onClose,
}: DialogProps & { plan: Plan; onPlay(move: PlayerMove): void }): JSX.Element {
  const { title, warning, dailyWarning, keepPlaying, confirm } = text.giveUp;
  return (
    <Confirm
      title={title}
      cancelLabel={keepPlaying}
      confirmLabel={confirm}
      onConfirm={() => onPlay({ type: "give-up" })}
      onClose={onClose}
    >
      <p>
        {warning} {plan.kind === "daily" && !plan.isLate && dailyWarning}
      </p>
    </Confirm>
  );
}
