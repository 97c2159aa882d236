import type { JSX } from "preact";

import { records } from "../../session/browser.ts";
import type { ShownGame } from "../../session/steps.ts";
import { text } from "../../text/dialogs.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { sharedResult } from "./shared-result.ts";

/** For a daily word or a challenge. Its link opens the same word, unplayed. */
export function ShareResult({ saved: { id, view } }: { saved: ShownGame }): JSX.Element {
  const record = records.read().find((known) => known.id === id);
  const dailyLink = `${location.origin}/daily?date=${view.daily}`;
  const value = sharedResult(view, view.daily ? dailyLink : location.href, record);
  return <CopyButton label={view.daily ? text.result.share : text.result.send} value={value} shares isPrimary />;
}
