import type { JSX } from "preact";
import { text } from "../../text/dialogs.ts";
import { text as playText } from "../../text/play.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";

export function Help({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title={playText.howToPlay} onClose={onClose}>
      <h3>{playText.modes.hangman}</h3>
      <p>{text.help.hangman}</p>
      <h3>{playText.modes["guess-the-word"]}</h3>
      <p>{text.help.guessTheWord}</p>
      <h3>{playText.modes.evil}</h3>
      <p>{text.help.evil}</p>
      <h3>{playText.dailyWord}</h3>
      <p>{text.help.daily}</p>
      <h3>{text.help.reviewTitle}</h3>
      <p>{text.help.review}</p>
      <p class="note">{text.help.chooserNote}</p>
    </Dialog>
  );
}
