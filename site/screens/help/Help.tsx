import type { JSX } from "preact";
import { MODES } from "../../../core/contract/names.ts";
import { text } from "../../text/text.ts";
import { Dialog, type DialogProps } from "../../ui/Dialog.tsx";

export function Help({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title={text.explorer.menu.howToPlay} onClose={onClose}>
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
