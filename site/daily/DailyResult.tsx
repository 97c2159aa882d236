import type { JSX } from "preact";
import type { GameView } from "../../core/contract/replies.ts";
import { text } from "../text/dialogs.ts";
import { CopyButton } from "../ui/CopyButton.tsx";
import { sharedResult } from "./shared-result.ts";

export function DailyResult({ game }: { game: GameView }): JSX.Element {
  return (
    <CopyButton label={text.daily.share} value={sharedResult(game, `${location.origin}/daily`)} shares isPrimary />
  );
}
