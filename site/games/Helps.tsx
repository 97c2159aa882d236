import type { JSX } from "preact";
import type { PlayerMove } from "../session/client.ts";
import { isClueDue, MISSES_BEFORE_CLUE, wouldBeLate } from "../session/daily.ts";
import type { ShownGame } from "../session/steps.ts";
import { text } from "../text/text.ts";
import { Confirm, Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { viewFor } from "./views.ts";

type Kind = Extract<PlayerMove, { type: "hint" }>["kind"];

export function Hints({
  saved,
  onPlay,
  onClose,
}: DialogProps & { saved: ShownGame; onPlay(move: PlayerMove): void }): JSX.Element {
  const note = viewFor(saved.view).hintNote?.();
  function option(kind: Kind, label: string, cost: string): JSX.Element {
    const obstacle = obstacleTo(kind, saved);
    return (
      <button
        type="button"
        class="option"
        disabled={obstacle !== undefined}
        onClick={() => onPlay({ type: "hint", kind })}
      >
        <b>{label}</b> <span>{obstacle ?? cost}</span>
      </button>
    );
  }

  return (
    <Dialog title={text.player.hint} onClose={onClose}>
      {option("clue", text.explorer.hints.showClue, text.explorer.hints.clueIsFree)}
      {saved.view.maxMisses !== null &&
        option("letter", text.explorer.hints.showLetter, text.explorer.hints.letterCost)}
      {note && <p class="note">{note}</p>}
    </Dialog>
  );
}

/** Why a hint is not on offer. Whether several hidden slots hold one last letter, only the server may know. */
function obstacleTo(kind: Kind, { view, outbox }: ShownGame): string | undefined {
  if (outbox.some((move) => move.type === "hint" && move.kind === kind)) return text.explorer.hints.onItsWay;
  if (kind === "clue") {
    if (!view.hasClue) return text.explorer.hints.noClue;
    if (!view.clue && !isClueDue(view)) return text.explorer.hints.clueOpensAt(MISSES_BEFORE_CLUE);
    return view.clue ? text.explorer.hints.clueIsShown : undefined;
  }
  if (view.misses + 1 === view.maxMisses) return text.explorer.hints.lastMiss;
  return view.slots.filter((slot) => slot === null).length === 1 ? text.explorer.hints.lastLetter : undefined;
}

export function GiveUp({
  saved,
  onPlay,
  onClose,
}: DialogProps & { saved: ShownGame; onPlay(move: PlayerMove): void }): JSX.Element {
  const { title, warning, dailyWarning, keepPlaying, confirm } = text.explorer.giveUp;
  const { daily } = saved.view;
  return (
    <Confirm
      title={title}
      cancelLabel={keepPlaying}
      confirmLabel={confirm}
      onConfirm={() => onPlay({ type: "give-up" })}
      onClose={onClose}
    >
      <p>
        {warning} {daily && !wouldBeLate(daily, saved, Date.now()) && dailyWarning}
      </p>
    </Confirm>
  );
}
