import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { focusMain } from "../platform/navigation.ts";
import type { PlayerMove } from "../session/client.ts";
import { isLesson } from "../session/lesson.ts";
import { turnAhead } from "../session/turn.ts";
import { text } from "../text/text.ts";
import { lazy } from "../ui/lazy.tsx";
import { Board } from "./Board.tsx";
import { ClueText, PictureClue } from "./Clue.tsx";
import { partsOf } from "./clue-parts.ts";
import { Ending } from "./Ending.tsx";
import { GuessForm } from "./GuessForm.tsx";
import { Keyboard } from "./Keyboard.tsx";

import { Picture } from "./pictures/Picture.tsx";
import { Tally } from "./Tally.tsx";
import { useTyping } from "./use-typing.ts";
import { type GameProps, messageOn, unplayedOn, viewFor } from "./views.ts";
import { casingOf, spokenStanding, troubleLine } from "./wording.ts";

import "./notes.css";

// The voice needs the tables of languages, and the end of a game its review. Neither is needed in order to play.

const HearWord = lazy(async () => (await import("./Hear.tsx")).HearWord, "optional");
const Celebration = lazy(async () => (await import("./pictures/Celebration.tsx")).Celebration, "optional");
const Hints = lazy(async () => (await import("./Helps.tsx")).Hints);
const GiveUp = lazy(async () => (await import("./Helps.tsx")).GiveUp);
const Afterwards = lazy(async () => (await import("./ending/Afterwards.tsx")).Afterwards);

/** One word on the screen: a picture, a board, keys. */
export function GameScreen({ plan, saved, trouble, appearance, controller, onSummary }: GameProps): JSX.Element {
  const { view, outbox, notice } = saved;
  const turn = turnAhead(saved);
  const play = (move: PlayerMove): void => controller.play(move);
  const typing = useTyping(turn, play, plan.place === "teams");
  const [dialog, setDialog] = useState<"Hints" | "GiveUp">();
  const isPlaying = view.status === "playing";
  const { picture } = partsOf(view.clue);
  const cased = casingOf(appearance.smallLetters, view.language);

  const { Notes, Drawing, standing, message } = viewFor(view);
  const unplayed = unplayedOn(saved, cased);
  const close = (): void => setDialog(undefined);
  function playFromDialog(move: PlayerMove): void {
    play(move);
    // Not back to the dialog's button, or the next Enter would open it again.
    document.querySelector("dialog")?.close();
    focusMain();
    close();
  }

  // These have results of their own, and are about the words and not about par.
  const isInClass = isLesson(plan) || plan.place === "teams";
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
          <Picture game={view} kind={appearance.picture} Drawing={Drawing} seed={saved.id} />
        </div>
        <div class="helps">
          {isPlaying ? (
            <>
              <button type="button" class="link" onClick={() => setDialog("Hints")}>
                {text.player.hint}
              </button>
              <button type="button" class="link" onClick={() => setDialog("GiveUp")}>
                {text.player.giveUp}
              </button>
            </>
          ) : (
            <HearWord game={view} />
          )}
        </div>
      </div>
      <Board game={view} hasSmallLetters={appearance.smallLetters} />
      <div class="talk">
        <ClueText clue={view.clue} tag={view.clueLanguage} />
        {plan.kind === "challenge" && view.hasClue && !view.clue && (
          <button type="button" class="link" onClick={() => playFromDialog({ type: "hint", kind: "clue" })}>
            {text.player.challengeClue}
          </button>
        )}
        <p class="message" role="status">
          <span key={notice?.id} class={(outbox.length > 0 || saved.askedFor) && !trouble ? "waiting" : undefined}>
            {unplayed && <span class="skipped">{unplayed} </span>}
            {trouble ? troubleLine(trouble) : messageOn(saved, cased, message(saved, cased, isInClass))}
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
