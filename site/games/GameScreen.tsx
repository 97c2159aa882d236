import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../platform/api.ts";
import { focusMain } from "../platform/navigation.ts";
import type { Appearance } from "../platform/settings.ts";
import type { PlayerMove } from "../session/client.ts";
import type { Controller } from "../session/controller.ts";
import type { Plan } from "../session/plan.ts";
import type { ShownGame } from "../session/steps.ts";
import { turnAhead } from "../session/turn.ts";
import { text } from "../text/text.ts";
import { lazy } from "../ui/lazy.tsx";
import { Board } from "./Board.tsx";
import { PictureClue, partsOf, piecesOf } from "./Clue.tsx";
import { Ending } from "./Ending.tsx";
import { GuessForm } from "./GuessForm.tsx";
import { GiveUp, Hints } from "./Helps.tsx";
import { Keyboard } from "./Keyboard.tsx";
import { Celebration } from "./pictures/Celebration.tsx";
import { Picture } from "./pictures/Picture.tsx";
import { Tally } from "./Tally.tsx";
import { useTyping } from "./use-typing.ts";
import { messageOn, unplayedOn, VIEWS } from "./views.ts";
import { casingOf, spokenStanding, troubleLine } from "./wording.ts";

import "./notes.css";

// The voice needs the tables of languages, and the end of a game its review. Neither is needed in order to play.
const HearClue = lazy(async () => (await import("./Hear.tsx")).HearClue, "optional");
const HearWord = lazy(async () => (await import("./Hear.tsx")).HearWord, "optional");
const Afterwards = lazy(async () => (await import("./ending/Afterwards.tsx")).Afterwards);

/** Beyond two lines on a projector, a clue is set smaller. */
const LONG_CLUE = 100;

interface Props {
  plan: Plan;
  saved: ShownGame;
  trouble: Problem | undefined;
  appearance: Appearance;
  controller: Controller;
  onSummary(): void;
}

/** One word on the screen: a picture, a board, keys. */
export function GameScreen({ plan, saved, trouble, appearance, controller, onSummary }: Props): JSX.Element {
  const { view, outbox, notice } = saved;
  const turn = turnAhead(saved);
  const play = (move: PlayerMove): void => controller.play(move);
  const typing = useTyping(turn, play);
  const [dialog, setDialog] = useState<"Hints" | "GiveUp">();
  const isPlaying = view.status === "playing";
  const { picture, words } = partsOf(view.clue);
  const cased = casingOf(appearance.smallLetters, view.language);

  const { Notes, Drawing, standing } = VIEWS[view.mode];
  const unplayed = unplayedOn(saved, cased);
  const close = (): void => setDialog(undefined);
  function playFromDialog(move: PlayerMove): void {
    play(move);
    // Not back to the dialog's button, or the next Enter would open it again.
    document.querySelector("dialog")?.close();
    focusMain();
    close();
  }

  // The games of a class are in no one's statistics, and have results of their own.
  const isInClass = plan.place === "room" || plan.place === "teams";
  const keyboard = (
    <Keyboard
      game={view}
      alphabetical={appearance.alphabetical}
      outbox={outbox}
      spellsWord={typing.isWord}
      onPress={typing.press}
    />
  );

  return (
    <>
      <div class="stage">
        {view.status === "won" && <Celebration wonAt={saved.finishedAt} />}
        {isPlaying && Notes && <Notes game={view} turn={turn} />}
        <div class="scene">
          {picture && <PictureClue picture={picture} />}
          <Picture game={view} kind={appearance.picture} Drawing={Drawing} />
        </div>
        <div class="helps">
          {isPlaying ? (
            <>
              <button type="button" class="link" onClick={() => setDialog("Hints")}>
                {text.player.hint}
              </button>
              <button type="button" class="link" onClick={() => setDialog("GiveUp")}>
                {text.player.giveUp.label}
              </button>
            </>
          ) : (
            <HearWord game={view} />
          )}
        </div>
      </div>
      <Board game={view} hasSmallLetters={appearance.smallLetters} />
      <div class="talk">
        {words && (
          <p class={words.length > LONG_CLUE ? "clue long" : "clue"} dir="auto">
            {piecesOf(words).map((piece, at) =>
              piece.kind === "text" ? (
                piece.text
              ) : (
                <span key={at} role="img" aria-label={text.player[piece.kind]}>
                  <span aria-hidden="true">{piece.text}</span>
                </span>
              ),
            )}
            <HearClue game={view} />
          </p>
        )}
        <p class="message" role="status">
          <span key={notice?.id} class={(outbox.length > 0 || saved.askedFor) && !trouble ? "waiting" : undefined}>
            {unplayed && <span class="skipped">{unplayed} </span>}
            {trouble ? troubleLine(trouble) : messageOn(saved, cased)}
          </span>{" "}
          <span class="unseen">{isPlaying && `${standing?.(view) ?? ""} ${spokenStanding(view)}`}</span>
        </p>
      </div>
      <Tally game={view} outbox={outbox} isHeldUp={trouble !== undefined} />
      {isPlaying ? (
        <GuessForm game={view} typing={typing} />
      ) : (
        <Ending plan={plan} saved={saved} onNext={() => controller.dealNext()} onSummary={onSummary} />
      )}
      {isPlaying || isInClass ? (
        keyboard
      ) : (
        <Afterwards plan={plan} saved={saved} cased={cased}>
          {keyboard}
        </Afterwards>
      )}
      {isPlaying && dialog === "Hints" && <Hints saved={saved} onPlay={playFromDialog} onClose={close} />}
      {isPlaying && dialog === "GiveUp" && <GiveUp saved={saved} onPlay={playFromDialog} onClose={close} />}
    </>
  );
}
