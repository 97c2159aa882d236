import type { JSX } from "preact";
import type { PlayerMove } from "../session/client.ts";
import { isClueDue, MISSES_BEFORE_CLUE, wouldBeLate } from "../session/daily.ts";
import type { ShownGame } from "../session/steps.ts";
import { text } from "../text/text.ts";
import { Confirm, Dialog, type DialogProps } from "../ui/Dialog.tsx";
import { VIEWS } from "./views.ts";

type Kind = Extract<PlayerMove, { type: "hint" }>["kind"];

export function Hints({
  saved,
  onPlay,
  onClose,
}: DialogProps & { saved: ShownGame; onPlay(move: PlayerMove): void }): JSX.Element {
  const note = VIEWS[saved.view.mode].hintNote?.();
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
      {option("clue", text.player.hints.showClue, text.player.hints.clueIsFree)}
      {saved.view.maxMisses !== null && option("letter", text.player.hints.showLetter, text.player.hints.letterCost)}
      {note && <p class="note">{note}</p>}
    </Dialog>
  );
}

/** Why a hint is not on offer. Whether several hidden slots hold one last letter, only the server may know. */
function obstacleTo(kind: Kind, { view, outbox }: ShownGame): string | undefined {
  if (outbox.some((move) => move.type === "hint" && move.kind === kind)) return text.player.hints.onItsWay;
  if (kind === "clue") {
    if (!view.hasClue) return text.player.hints.noClue;
    if (!view.clue && !isClueDue(view)) return text.player.hints.clueOpensAt(MISSES_BEFORE_CLUE);
    return view.clue ? text.player.hints.clueIsShown : undefined;
  }
  if (view.misses + 1 === view.maxMisses) return text.player.hints.lastMiss;
  return view.slots.filter((slot) => slot === null).length === 1 ? text.player.hints.lastLetter : undefined;
}

export function GiveUp({
  saved,
  onPlay,
  onClose,
}: DialogProps & { saved: ShownGame; onPlay(move: PlayerMove): void }): JSX.Element {
  const { title, warning, dailyWarning, keepPlaying, confirm } = text.player.giveUp;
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
