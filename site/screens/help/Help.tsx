import type { JSX } from "preact";
import { MODES } from "../../../core/contract/names.ts";
import { useTitle } from "../../platform/navigation.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";
import "./help.css";

export function Help({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title={text.player.howToPlay} onClose={onClose}>
      {MODES.map((mode) => [
        <h3 key="name">{text.player.modes[mode]}</h3>,
        <p key="rules">{text.explorer.help[mode]}</p>,
      ])}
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
