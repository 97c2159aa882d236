import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";

export function Help({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title={text.player.howToPlay} onClose={onClose}>
      <h3>{text.player.modes.hangman}</h3>
      <p>{text.explorer.help.hangman}</p>
      <h3>{text.player.modes["guess-the-word"]}</h3>
      <p>{text.explorer.help.guessTheWord}</p>
      <h3>{text.player.modes.evil}</h3>
      <p>{text.explorer.help.evil}</p>
      <h3>{text.player.dailyWord}</h3>
      <p>{text.explorer.help.daily}</p>
      <h3>{text.explorer.help.reviewTitle}</h3>
      <p>{text.explorer.help.review}</p>
      <p class="note">{text.explorer.help.chooserNote}</p>
    </Dialog>
  );
}
