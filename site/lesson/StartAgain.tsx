import type { JSX } from "preact";
import { text } from "../text/dialogs.ts";
import { text as playText } from "../text/play.ts";
import { Confirm } from "../ui/Confirm.tsx";
import type { DialogProps } from "../ui/Dialog.tsx";

export function StartAgain({ onConfirm, onClose }: DialogProps & { onConfirm(): void }): JSX.Element {
  const { startAgainTitle, startAgainWarning, keepGoing } = text.lesson;
  return (
    <Confirm
      title={startAgainTitle}
      cancelLabel={keepGoing}
      confirmLabel={playText.startAgain}
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <p>{startAgainWarning}</p>
    </Confirm>
  );
}
