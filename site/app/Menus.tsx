import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { Chooser } from "../screens/chooser/Chooser.tsx";
import { Help } from "../screens/help/Help.tsx";
import { Languages } from "../screens/help/Languages.tsx";
import { Statistics } from "../screens/statistics/Statistics.tsx";
import { text } from "../text/text.ts";
import { Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { type Menu, showDialog } from "../ui/lazy.tsx";

const MENUS: Record<Menu, FunctionComponent<DialogProps>> = { More, Chooser, Statistics, Help, Languages };

/** They are small, so they load as one file. */
export function Menus({ name, onClose }: DialogProps & { name: Menu }): JSX.Element {
  const Shown = MENUS[name];
  return <Shown key={name} onClose={onClose} />;
}

function More({ onClose }: DialogProps): JSX.Element {
  const { statistics, howToPlay } = text.explorer.menu;
  const item = (name: Menu, label: ComponentChildren): JSX.Element => (
    <button type="button" class="option" onClick={() => showDialog(name)}>
      <b class="row">{label}</b>
    </button>
  );
  return (
    <Dialog title={text.player.menu} onClose={onClose}>
      {item(
        "Languages",
        <>
          <Icon name="globe" />
          {text.player.language}
        </>,
      )}
      {item("Statistics", statistics)}
      {item("Help", howToPlay)}
    </Dialog>
  );
}
