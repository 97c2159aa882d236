import type { FunctionComponent, JSX } from "preact";
import { Chooser } from "../screens/chooser/Chooser.tsx";
import { Help } from "../screens/help/Help.tsx";
import { Languages } from "../screens/help/Languages.tsx";
import { Statistics } from "../screens/statistics/Statistics.tsx";
import type { DialogProps } from "../ui/Dialog.tsx";
import type { Menu } from "../ui/lazy.tsx";

const MENUS: Record<Menu, FunctionComponent<DialogProps>> = { Chooser, Statistics, Help, Languages };

/** They are small, so they load as one file: after the first, the rest open offline too. */
export function Menus({ name, onClose }: DialogProps & { name: Menu }): JSX.Element {
  const Shown = MENUS[name];
  return <Shown onClose={onClose} />;
}
