import type { JSX } from "preact";
import { useTitle } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import "./help.css";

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

export function NotFound(): JSX.Element {
  useTitle(text.explorer.notFound.title);
  return (
    <div class="no-board not-found">
      <h1>{text.explorer.notFound.title}</h1>
      <p>{text.explorer.notFound.about}</p>
      <a class="button primary" href="/">
        {text.explorer.notFound.play}
      </a>
    </div>
  );
}
