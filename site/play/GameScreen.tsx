import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Settings } from "../settings.ts";
import { lazy } from "../ui/lazy.tsx";
import { Board } from "./Board.tsx";
import type { Seat } from "./dealer.ts";
import { Ending } from "./Ending.tsx";
import { GuessForm } from "./GuessForm.tsx";
import { Keyboard } from "./Keyboard.tsx";
import { Picture } from "./Picture.tsx";
import type { Session } from "./session.ts";
import { Tally } from "./Tally.tsx";
import { useTyping } from "./use-typing.ts";
import { promptFor, spokenStanding } from "./wording.ts";

const Hints = lazy(async () => (await import("./Stuck.tsx")).Hints);
const GiveUp = lazy(async () => (await import("./Stuck.tsx")).GiveUp);

interface Props extends Required<Settings> {
  session: Session;
  seat: Seat;
}

/** A game on the screen: a picture, a word, keys. */
export function Table({ session, seat, picture, alphabetical }: Props): JSX.Element {
  const { game } = seat;
  const { message, trouble, waiting } = session;
  const typing = useTyping(session, game);
  const [dialog, setDialog] = useState<"hint" | "give-up">();
  const dialogProps = { game, session, onClose: () => setDialog(undefined) };
  const isPlaying = game.status === "playing";
  const text = trouble ?? (message.text || promptFor(game));

  return (
    <>
      <div class="stage">
        <Picture game={game} kind={picture} />
        {isPlaying && (
          <div class="helps">
            <button type="button" class="link" onClick={() => setDialog("hint")}>
              Hint
            </button>
            <button type="button" class="link" onClick={() => setDialog("give-up")}>
              Give up
            </button>
          </div>
        )}
      </div>
      <Board game={game} />
      <div class="talk">
        {game.clue && (
          <p class="clue" dir="auto">
            {game.clue}
          </p>
        )}
        <p class="message" role="status">
          <span key={message.serial} class={waiting.length > 0 && !trouble ? "waiting" : undefined}>
            {text}
          </span>{" "}
          <span class="unseen">{spokenStanding(game)}</span>
        </p>
      </div>
      <Tally game={game} />
      {isPlaying ? <GuessForm game={game} typing={typing} /> : <Ending session={session} seat={seat} />}
      <Keyboard game={game} alphabetical={alphabetical} waiting={waiting} onPress={typing.press} />
      {dialog === "hint" && <Hints {...dialogProps} />}
      {dialog === "give-up" && <GiveUp {...dialogProps} />}
    </>
  );
}
