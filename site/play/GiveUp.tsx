import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import type { PlayerMove } from "../state/client.ts";
import { text } from "../text/dialogs.ts";
import { Confirm } from "../ui/Confirm.tsx";
import type { DialogProps } from "../ui/Dialog.tsx";

export function GiveUp({
  game,
  onPlay,
  onClose,
}: DialogProps & { game: GameView; onPlay(move: PlayerMove): void }): JSX.Element {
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
        {warning} {game.daily && dailyWarning}
      </p>
    </Confirm>
  );
}
